/* What the table of reasons holds beside their words. */
#ifndef DF_WORDS_REASONS_H
#define DF_WORDS_REASONS_H

#include "dropfour/coach.h"

/* The theme that a kind of reason has unless the position suggests another. */
df_theme df_reason_theme(df_reason_code code);

#endif
