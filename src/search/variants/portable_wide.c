#define LAYOUT_WIDE
#define SEARCH_BUILD df_portable_wide
#include "search/search_tmpl.h"
