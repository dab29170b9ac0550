/* The pieces that a line is made of: cells in all their spellings, words, rules and signs. */
#ifndef DF_IMPORT_TOKENS_H
#define DF_IMPORT_TOKENS_H

#include "notation/symbols.h"

/* A run of CELLS has one in each character. A STAMP is a word that is no cells even by a slip. */
enum { CELL = 1, CELLS, WORD, STAMP, RULE };

typedef struct token {
    char role; /* one of those, or the sign that it stands for, such as '[' or ',' */
    span text;
} token;

/* Takes the next token of `line`, whose cells `delimiter` parts. */
token df_take_token(span *text, span line, char delimiter);

/* The time of day in a line of a chat or a log, such as "21:04:11,520"; or nothing. */
span df_stamp_of(span line);

#endif
