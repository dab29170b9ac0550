/* Choosing a move as a person does: a few moves ahead, by rules of thumb, with lapses. */
#ifndef DF_BOT_LOOKAHEAD_H
#define DF_BOT_LOOKAHEAD_H

#include "bot/columns.h"

typedef struct skill {
    int depth;            /* drops looked ahead, its own and the opponent's */
    int noise;            /* the most by which a move is misjudged; a threat is worth about 20 */
    int misses_diagonals; /* percent of moves on which it sees none of the opponent's diagonals */
    int misses_all;       /* percent of moves on which it sees none of the opponent's lines */
} skill;

/* Chooses one of `candidates`, which are open columns. The side to move has no win in one. */
int df_look_ahead(const geometry *shape, const position *at, const skill *player,
                  column_set candidates, uint64_t *random);

#endif
