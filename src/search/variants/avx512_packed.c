#define LAYOUT_PACKED
#define SEARCH_BUILD df_avx512_packed
#include "search/search_tmpl.h"
