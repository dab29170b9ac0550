/* Finding the next position among the words around it, which are commentary. */
#ifndef DF_IMPORT_SCENE_H
#define DF_IMPORT_SCENE_H

#include "import/drawing.h"

enum { MAX_COMMENTARY_LINES = 200 };

/* The kinds up to LINE_LOG are commentary beside a board. */
typedef enum line_kind {
    LINE_FILLER, /* blank, a comment, a code fence or a rule */
    LINE_TEXT,
    LINE_WORD,   /* that also spells columns, as "Dad" does */
    LINE_LABELS, /* "1 2 3 4 5 6 7" */
    LINE_LOG,
    LINE_MOVES, /* or a slip of some, which is for refusing */
    LINE_TABLE, /* the headings of one game's moves */
    LINE_OBJECT,
    LINE_ARRAY,
    LINE_BOARD,
    LINE_DRAWING,
    LINE_NONE,
} line_kind;

typedef struct scene {
    int index; /* of the first line that is no commentary */
    line_kind kind;
    bool is_board;     /* or may be one, so that all the lines above it are commentary */
    drawing picture;   /* whose end counts from its own first line */
    uint64_t pictured; /* the number of that line */
} scene;

bool df_is_filler(span line);
/* Whether the caller's format allows this one. */
bool df_accepts(const reading *target, df_format format);

/* Whether the line has a row, labels or a rule. */
bool df_is_of_board(line_queue *lines, int index);
/* Labels that are also a game, and do not fit the board of `width` beside them, are that game. */
bool df_is_game_of_labels(line_queue *lines, int index, const reading *target, int width);

/* Looks for the first line before `end` whose kind is `least` or a later one. */
void df_seek(line_queue *lines, int from, int end, const reading *target, bool is_first,
             line_kind least, scene *found);
/* Looks ahead without waiting. A board in a comment counts only if `is_first`. */
void df_seek_position(line_queue *lines, const reading *target, bool is_first, scene *found);

/* Labels, a rule or a caption. */
bool df_belongs_to_board(line_queue *lines, int index);

/* A short game on the current line, such as "12", may be a remark on a board that it touches. */
void df_note_game_by_board(line_queue *lines, reading *target, bool follows_board);

/* Drops lines that hold no position. Notes the first with words, and any size that they name. */
void df_skip_lines(line_queue *lines, int count, reading *target);
/* Notes a record whose size is not that one. */
void df_check_titled_size(reading *target);

/* How many of the lines above the position are a title, rather than records with a slip. */
int df_count_title_lines(line_queue *lines, const scene *found);
/* Takes in what the lines up to `end` say of the players. */
void df_heed_captions(line_queue *lines, int end, reading *target);
/*
 * Does so for the commentary from line `end` on, and returns where that ends. `width` is that of a
 * drawing above it, or 0. Below what is not `is_board`, only the input's last lines are commentary.
 */
int df_heed_text_below(line_queue *lines, int end, int width, bool is_board, reading *target,
                       scene *next);

#endif
