#define WORD bitboard
#define VALUE_COLUMNS df_value_columns_wide
#include "bot/tree_tmpl.h"
