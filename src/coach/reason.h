/* Reasons, for the rest of the coach. */
#ifndef DF_COACH_REASON_H
#define DF_COACH_REASON_H

#include "bot/budget.h"
#include "dropfour/coach.h"

/* Until the board holds more discs than this, a quiet move belongs to the opening theme. */
enum { OPENING_DISCS = 10 };

/* The move must be legal. */
df_reason df_find_reason(budget *work, const df_board *board, int column);

/* The theme that teaches a reason for a move on `board`. */
df_theme df_theme_of(const df_reason *reason, const df_board *board);

#endif
