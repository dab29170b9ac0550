#include "words/plans.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "dropfour/words.h"

__attribute__((format(printf, 2, 3))) static void add(char *text, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, DF_SENTENCE_SIZE - length, format, arguments);
    va_end(arguments);
}

static const char *separator(int items_left, const char *last) {
    return items_left > 1 ? ", " : items_left == 1 ? last : "";
}

static void add_columns(char *text, const char *lead, const char *last, unsigned columns) {
    add(text, "%s", columns ? lead : "");
    for (; columns; columns &= columns - 1) {
        add(text, "%s%s", df_column_name(__builtin_ctz(columns)),
            separator(__builtin_popcount(columns) - 1, last));
    }
}

/* "drop in C" or "take an odd cell in A": it reads the same for either side. */
static void add_move(char *text, const free_cells *free, bitboard cells) {
    set_phrase phrase = df_phrase_of(free, cells);
    bool by_exception = names_exceptions(&phrase);
    if (phrase.kind == SET_LISTED) {
        add(text, "take ");
        for (; cells; cells &= cells - 1) {
            add(text, "%s%s", df_cell_name(first_cell(&free->shape, cells)),
                separator(count_cells(cells) - 1, " or "));
        }
    } else if (phrase.kind == SET_UP_TO_ROW) {
        df_cell lowest = first_cell(&free->shape, cells);
        add(text, "drop in %s up to row %d", df_column_name(lowest.column),
            lowest.row + count_cells(cells));
    } else {
        add(text, "%s",
            phrase.kind == SET_ODD    ? "take an odd cell"
            : phrase.kind == SET_EVEN ? "take an even cell"
            : by_exception            ? "drop anywhere"
                                      : "drop");
        if (by_exception) {
            add_columns(text, " outside ", " and ", phrase.other_columns);
        } else {
            add_columns(text, " in ", " or ", phrase.columns);
        }
    }
}

static bool is_pair(bitboard after, bitboard take) {
    return after == take && count_cells(take) == 2;
}

void df_word_rule(const free_cells *free, bitboard after, bitboard take, bool is_first,
                  char text[DF_SENTENCE_SIZE]) {
    snprintf(text, DF_SENTENCE_SIZE, "%s", is_first ? "" : after ? "otherwise, " : "otherwise ");
    if (is_pair(after, take)) {
        add(text, "if they take %s or %s, take the other",
            df_cell_name(first_cell(&free->shape, take)),
            df_cell_name(first_cell(&free->shape, take & (take - 1))));
    } else {
        if (after) {
            add(text, "if they ");
            add_move(text, free, after);
            add(text, ", ");
        }
        if (take) {
            add_move(text, free, take);
        } else {
            add(text, "answer on top");
        }
    }
    add(text, ".");
    text[0] = (char)toupper(text[0]);
}

const char *df_term_of_rule(const free_cells *free, bitboard after, bitboard take) {
    if (!take) {
        return after && !(after & free->even) ? "claimeven" : "follow-up";
    }
    bitboard playable = free->all & ~(free->all << 1);
    return is_pair(after, take) && !(take & ~playable) ? "baseinverse" : NULL;
}

void df_word_summary(df_color player, df_outcome goal, int column, int rules,
                     char text[DF_SENTENCE_SIZE]) {
    const char *side = df_color_title(player);
    text[0] = '\0';
    if (goal == DF_UNKNOWN) {
        add(text, "There is no plan yet: the outcome of this position is not proven.");
    } else if (goal == DF_LOSS) {
        add(text, "%s loses against best play, so there is no plan.", side);
    } else if (rules < 0) {
        add(text, "%s can %s, starting in %s, but no short plan was found.", side,
            goal == DF_WIN ? "win" : "hold the draw", df_column_name(column));
    } else {
        add(text, "%s %s: drop in %s", side, goal == DF_WIN ? "wins" : "holds the draw",
            df_column_name(column));
        if (rules > 0) {
            add(text, ", then follow %d rule%s", rules, rules == 1 ? "" : "s");
        }
        add(text, ".");
    }
}

void df_word_win(const plan_ending *ending, bool at_once, char text[DF_SENTENCE_SIZE]) {
    static const char *const leads[] = {[ENDS_SOMETIMES] = "One way that it ends is",
                                        [ENDS_MOSTLY] = "Most often it ends",
                                        [ENDS_ALWAYS] = "Unless they slip sooner, it ends"};
    text[0] = '\0';
    if (at_once) {
        add(text, "That drop completes four.");
    } else if (ending->share == ENDS_UNKNOWN) {
        add(text, "You complete four before they can.");
    } else if (ending->zugzwang) {
        /* They may have the choice of opening another threat than the one that is named. */
        add(text,
            "%s with your %s threat at %s waiting: they run out of safe drops, and have to drop "
            "right beneath a threat of yours. That is zugzwang.",
            leads[ending->share], ending->cell.row % 2 ? "even" : "odd",
            df_cell_name(ending->cell));
    } else {
        add(text, "%s with two threats of yours, one at %s, and they can stop only one.",
            leads[ending->share], df_cell_name(ending->cell));
    }
}

void df_word_draw(const df_cell *threat, char text[DF_SENTENCE_SIZE]) {
    text[0] = '\0';
    add(text, "However they play, they never complete four");
    if (threat) {
        add(text, ": even their %s threat at %s comes to nothing", threat->row % 2 ? "even" : "odd",
            df_cell_name(*threat));
    }
    add(text, ".");
}

const char *df_plan_step_name(df_plan_step step) {
    static const char *const names[] = {"none", "first_move", "win", "block", "rule"};
    return (size_t)step < sizeof names / sizeof *names ? names[step] : NULL;
}

const char *df_plan_basics_text(void) {
    return "Always win at once if you can, block if you must, and never drop right beneath their "
           "threat.";
}

const char *df_term_text(const char *term) {
    static const char *const meanings[][2] = {
        {"claimeven", "Leave the odd cell to them, and take the even cell above it."},
        {"follow-up", "Drop in the column that they have just dropped in."},
        {"baseinverse", "Of two cells that can both be played, they get only one."},
    };
    for (size_t index = 0; term && index < sizeof meanings / sizeof *meanings; index++) {
        if (strcmp(term, meanings[index][0]) == 0) {
            return meanings[index][1];
        }
    }
    return NULL;
}
