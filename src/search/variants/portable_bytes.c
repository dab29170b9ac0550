#define LAYOUT_BYTES
#define SEARCH_BUILD df_portable_bytes
#include "search/search_tmpl.h"
