#define LAYOUT_BYTES
#define SEARCH_BUILD df_avx2_bytes
#include "search/search_tmpl.h"
