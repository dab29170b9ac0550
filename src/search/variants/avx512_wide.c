#define LAYOUT_WIDE
#define SEARCH_BUILD df_avx512_wide
#include "search/search_tmpl.h"
