#define LAYOUT_PACKED
#define SEARCH_BUILD df_portable_packed
#include "search/search_tmpl.h"
