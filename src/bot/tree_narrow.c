#define WORD uint64_t
#define VALUE_COLUMNS df_value_columns_narrow
#include "bot/tree_tmpl.h"
