/* The sentences of a plan. They speak to its player, and call the opponent "they". */
#ifndef DF_WORDS_PLANS_H
#define DF_WORDS_PLANS_H

#include "dropfour/plan.h"
#include "words/cell_sets.h"

typedef enum ending_share { ENDS_UNKNOWN, ENDS_SOMETIMES, ENDS_MOSTLY, ENDS_ALWAYS } ending_share;

typedef struct plan_ending {
    ending_share share; /* of the endings, those that are like this */
    df_cell cell;       /* of the player's threat */
    bool zugzwang;      /* else there are two threats, and only one can be stopped */
} plan_ending;

/* No cells in `after` means after any disc, and none in `take` the cell on top of it. */
void df_word_rule(const free_cells *free, bitboard after, bitboard take, bool is_first,
                  char text[DF_SENTENCE_SIZE]);
const char *df_term_of_rule(const free_cells *free, bitboard after, bitboard take);

/* `column` and `rules` are -1 where there is none. */
void df_word_summary(df_color player, df_outcome goal, int column, int rules,
                     char text[DF_SENTENCE_SIZE]);
void df_word_win(const plan_ending *ending, bool at_once, char text[DF_SENTENCE_SIZE]);
/* `threat` is one that the opponent holds, or NULL. */
void df_word_draw(const df_cell *threat, char text[DF_SENTENCE_SIZE]);

#endif
