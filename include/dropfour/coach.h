/* Threats on the board, the reason for a verdict, and game review. docs/coach.md defines each. */
#ifndef DROPFOUR_COACH_H
#define DROPFOUR_COACH_H

#include "solver.h"

enum { DF_SENTENCE_SIZE = 256 };

/* A free cell in which one side would complete four. */
typedef struct df_threat {
    df_color color;
    df_cell cell;
    bool playable; /* else it waits for the cells beneath to fill */
    bool odd_row;  /* as players count: the bottom row is odd */
    bool diagonal; /* one of its lines is */
    int line_count;
    df_line lines[DF_MAX_WINNING_LINES];
} df_threat;

/* Lists the threats, red's first, by `index` from 0; false past the last. A finished game has none.
 */
DF_API bool df_threat_at(const df_board *board, int index, df_threat *threat);
/* "Red threatens E3 on a diagonal: waiting, on an odd row." Returns `text`. */
DF_API const char *df_threat_text(const df_threat *threat, char text[DF_SENTENCE_SIZE]);

/* The drops that land beneath no threat, shared out in turn, if no new threat is made. */
typedef struct df_safe_moves {
    int red;
    int gold;
    df_color runs_out; /* the first to have to play directly beneath a threat */
} df_safe_moves;

/* False where the count says nothing: before the board is half full, or unless all threats wait. */
DF_API bool df_count_safe_moves(const df_board *board, df_safe_moves *count);
DF_API const char *df_safe_moves_text(const df_safe_moves *count, char text[DF_SENTENCE_SIZE]);

/* The lines of four through a cell that `color` can still complete; with DF_NO_COLOR, all. */
DF_API int df_lines_through(const df_board *board, int column, int row, df_color color);

/* What a puzzle or a mistake is about. The values are stable, and more may be added. */
typedef enum df_theme {
    DF_THEME_NONE = 0,
    DF_THEME_FOUR = 1,
    DF_THEME_BLOCK = 2,
    DF_THEME_DOUBLE_THREAT = 3,
    DF_THEME_CELL_ABOVE = 4,
    DF_THEME_OPENING = 5,
    DF_THEME_DIAGONAL = 6,
    DF_THEME_FORCING = 7,
    DF_THEME_ZUGZWANG = 8,
} df_theme;

/* A stable name, such as "double_threat", and a heading for people. NULL past the last theme. */
DF_API const char *df_theme_name(df_theme theme);
DF_API const char *df_theme_title(df_theme theme);

/* The values are stable, and more may be added. */
typedef enum df_reason_code {
    DF_REASON_LINE = 0, /* no short reason: only the line of play */
    DF_REASON_COMPLETES_FOUR = 1,
    DF_REASON_BLOCKS_FOUR = 2,
    DF_REASON_DOUBLE_THREAT = 3,
    DF_REASON_STACKED_THREATS = 4,
    DF_REASON_FORCED_SEQUENCE = 5,
    DF_REASON_PREPARES_WIN = 6,
    DF_REASON_WINS_BY_ZUGZWANG = 7,
    DF_REASON_STOPS_FORCED_WIN = 8,
    DF_REASON_FAILS_TO_BLOCK = 9,
    DF_REASON_CANNOT_BLOCK_BOTH = 10,
    DF_REASON_OPENS_CELL_ABOVE = 11,
    DF_REASON_ALLOWS_DOUBLE_THREAT = 12,
    DF_REASON_ALLOWS_STACKED_THREATS = 13,
    DF_REASON_ALLOWS_FORCED_SEQUENCE = 14,
    DF_REASON_ALLOWS_PREPARED_WIN = 15,
    DF_REASON_LOSES_BY_ZUGZWANG = 16,
    DF_REASON_SPENDS_THREAT = 17,
    DF_REASON_OPENS_KEY_CELL = 18,
    DF_REASON_LEAVES_KEY_CELL = 19,
    DF_REASON_MISSES_FOUR = 20,
    DF_REASON_MISSES_DOUBLE_THREAT = 21,
    DF_REASON_MISSES_FORCED_WIN = 22,
    DF_REASON_MISSES_ZUGZWANG = 23,
    DF_REASON_WASTES_THREAT = 24,
    DF_REASON_TAKES_WEAK_CELL = 25,
    DF_REASON_LEAVES_CONTESTED_CELL = 26,
    DF_REASON_TAKES_STRONGEST_CELL = 27,
} df_reason_code;

/* A stable name, such as "fails_to_block", and a heading for people. NULL past the last code. */
DF_API const char *df_reason_name(df_reason_code code);
DF_API const char *df_reason_title(df_reason_code code);
/* Whether the reason names no cause, but only a count of open lines or a line of play. */
DF_API bool df_is_rule_of_thumb(df_reason_code code);

typedef enum df_mark_role {
    DF_MARK_MOVE = 0,   /* where the explained move lands; always the first mark */
    DF_MARK_KEY = 1,    /* a cell that `color` takes, or could have taken, to decide the game */
    DF_MARK_THREAT = 2, /* a cell in which `color` completes, or would complete, `line` */
} df_mark_role;

typedef struct df_mark {
    df_mark_role role;
    df_color color;
    df_cell cell;
    df_line line;   /* of length 0 except for a threat */
    int open_lines; /* df_lines_through the cell for `color`, before the move */
} df_mark;

enum { DF_MAX_MARKS = 8 };

typedef struct df_reason {
    df_reason_code code;
    df_theme theme;
    df_outcome outcome; /* of the move, for its player */
    int score;
    int distance;
    bool distant; /* a zugzwang on a threat that is only made later in the line */
    int mark_count;
    df_mark marks[DF_MAX_MARKS];
    df_moves play; /* the move itself, then best play by both sides to the end of the game */
    int point;     /* the marked threats stand on the board after this many moves of `play` */
} df_reason;

/*
 * The calls that take a request ignore its goal. After DF_LIMIT_REACHED or DF_CANCELLED, repeating
 * the call goes on where it stopped.
 */

/* Why a column has its verdict. Unless the result is DF_OK, the outcome is DF_UNKNOWN. */
DF_API df_status df_explain(df_solver *solver, const df_board *board, int column,
                            const df_request *request, df_reason *reason);
/* The reason in one sentence. Returns `text`. */
DF_API const char *df_reason_text(const df_reason *reason, char text[DF_SENTENCE_SIZE]);

typedef enum df_judgement {
    DF_UNJUDGED = 0, /* a limit stopped the work */
    DF_BEST_MOVE = 1,
    DF_KEEPS_RESULT = 2, /* a slower win or a faster loss */
    DF_THROWS_WIN = 3,
    DF_THROWS_DRAW = 4,
} df_judgement;

/* A stable name, such as "throws_win", and words for people. NULL past the last judgement. */
DF_API const char *df_judgement_name(df_judgement judgement);
DF_API const char *df_judgement_title(df_judgement judgement);

/* Outcomes and scores are for the player who made the move. */
typedef struct df_move_review {
    df_color player;
    df_cell cell;
    df_judgement judgement;
    df_outcome before;
    df_outcome after;
    int score_before;
    int score_after;
    int better;       /* a best column, or -1 if the move is one */
    bool mistake;     /* it throws away a win or a draw; only then are the reasons set */
    df_reason reason; /* its code is the kind of mistake, and its theme has the puzzles */
    df_reason better_reason;
} df_move_review;

/* Judges move `index` of a game, from 0. The moves may be taken in any order. */
DF_API df_status df_review_move(df_solver *solver, const df_board *game, int index,
                                const df_request *request, df_move_review *review);

typedef struct df_player_summary {
    int chances;  /* judged moves made with a win or a draw to keep */
    int mistakes; /* of those */
    int accuracy; /* the percentage of chances without a mistake, rounded down; -1 with none */
} df_player_summary;

typedef struct df_review_summary {
    int deciding_move; /* the index of the last mistake; -1 if none, or if a later move is unjudged
                        */
    df_player_summary red;
    df_player_summary gold;
} df_review_summary;

/* Sums up the reviews of a game's first `count` moves. */
DF_API void df_summarize_review(const df_move_review *moves, int count, df_review_summary *summary);

#endif
