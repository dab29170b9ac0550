/* The reason for a verdict, as a heading and as a sentence. */
#include "words/reasons.h"

#include <stdio.h>

#include "board/board.h"
#include "dropfour/notation.h"
#include "dropfour/words.h"
#include "words/label.h"

/*
 * In a sentence, %m is the move's cell, %k the key cell, %1 and %2 the threats, %p the player, %o
 * the opponent, %r the first threat's kind of row, %v the verdict, %w what the opponent gets, and
 * %a and %b the open lines through the move's cell and the key cell.
 */
static const struct {
    label label;
    df_theme theme;
    const char *sentence;
} REASONS[] = {
    [DF_REASON_LINE] = {{"line", "No short reason"},
                        DF_THEME_NONE,
                        "%m %v, for no short reason: follow the line of play."},
    [DF_REASON_COMPLETES_FOUR] = {{"completes_four", "Completes four"},
                                  DF_THEME_FOUR,
                                  "%m completes four in a row."},
    [DF_REASON_BLOCKS_FOUR] = {{"blocks_four", "Blocks four"},
                               DF_THEME_BLOCK,
                               "%m blocks %o's four in a row."},
    [DF_REASON_DOUBLE_THREAT] =
        {{"double_threat", "Makes two threats"},
         DF_THEME_DOUBLE_THREAT,
         "%m gives %p two threats at once, at %1 and %2, and %o can block only one."},
    [DF_REASON_STACKED_THREATS] =
        {{"stacked_threats", "Stacks two threats"},
         DF_THEME_DOUBLE_THREAT,
         "%m gives %p two stacked threats: when %o blocks %1, %p wins on top of it at %2."},
    [DF_REASON_FORCED_SEQUENCE] =
        {{"forced_sequence", "Starts a forced sequence"},
         DF_THEME_FORCING,
         "%m starts a forced sequence: %o has to block every turn, until %p wins at %1."},
    [DF_REASON_PREPARES_WIN] =
        {{"prepares_win", "Prepares a forced win"},
         DF_THEME_FORCING,
         "%m prepares a forced win that no reply stops; in the line shown it ends at %1."},
    [DF_REASON_WINS_BY_ZUGZWANG] =
        {{"wins_by_zugzwang", "Wins by zugzwang"},
         DF_THEME_ZUGZWANG,
         "%m wins by zugzwang: in the line shown, %o runs out of safe moves and has to play "
         "beneath %p's threat at %1, on an %r row."},
    [DF_REASON_STOPS_FORCED_WIN] = {{"stops_forced_win", "Stops a forced win"},
                                    DF_THEME_BLOCK,
                                    "%m stops the forced win that %o was ready to start at %k."},
    [DF_REASON_FAILS_TO_BLOCK] = {{"fails_to_block", "Fails to block"},
                                  DF_THEME_BLOCK,
                                  "%m fails to block %o's four in a row at %1."},
    [DF_REASON_CANNOT_BLOCK_BOTH] = {{"cannot_block_both", "Cannot block both threats"},
                                     DF_THEME_DOUBLE_THREAT,
                                     "%m blocks one threat, but %o completes four at %2."},
    [DF_REASON_OPENS_CELL_ABOVE] = {{"opens_cell_above", "Opens the cell above"},
                                    DF_THEME_CELL_ABOVE,
                                    "%m opens the cell above, %1, where %o completes four."},
    [DF_REASON_ALLOWS_DOUBLE_THREAT] =
        {{"allows_double_threat", "Allows two threats"},
         DF_THEME_DOUBLE_THREAT,
         "%m lets %o play %k, with two threats at once, at %1 and %2."},
    [DF_REASON_ALLOWS_STACKED_THREATS] =
        {{"allows_stacked_threats", "Allows stacked threats"},
         DF_THEME_DOUBLE_THREAT,
         "%m lets %o play %k, with two stacked threats: when %p blocks %1, %o wins at %2."},
    [DF_REASON_ALLOWS_FORCED_SEQUENCE] = {{"allows_forced_sequence", "Allows a forced sequence"},
                                          DF_THEME_FORCING,
                                          "%m lets %o start a forced sequence at %k: %p has to "
                                          "block every turn, until %o wins at %1."},
    [DF_REASON_ALLOWS_PREPARED_WIN] = {{"allows_prepared_win", "Allows a prepared win"},
                                       DF_THEME_FORCING,
                                       "%m lets %o play %k, which prepares a forced win that no "
                                       "reply stops; in the line shown it ends at %1."},
    [DF_REASON_LOSES_BY_ZUGZWANG] =
        {{"loses_by_zugzwang", "Loses by zugzwang"},
         DF_THEME_ZUGZWANG,
         "%m loses by zugzwang: in the line shown, %p runs out of safe moves and has to play "
         "beneath %o's threat at %1, on an %r row."},
    [DF_REASON_SPENDS_THREAT] =
        {{"spends_threat", "Spends a threat"},
         DF_THEME_ZUGZWANG,
         "%m spends the threat at %1 that was holding the column shut: %o blocks it and %w."},
    [DF_REASON_OPENS_KEY_CELL] = {{"opens_key_cell", "Opens a key cell"},
                                  DF_THEME_CELL_ABOVE,
                                  "%m opens the cell above, %k, the only move with which %o %w."},
    [DF_REASON_LEAVES_KEY_CELL] = {{"leaves_key_cell", "Leaves a key cell"},
                                   DF_THEME_ZUGZWANG,
                                   "%m leaves %k free: %p should have taken it, and now it is the "
                                   "only move with which %o %w."},
    [DF_REASON_MISSES_FOUR] = {{"misses_four", "Misses four in a row"},
                               DF_THEME_FOUR,
                               "%m passes up four in a row at %1."},
    [DF_REASON_MISSES_DOUBLE_THREAT] = {{"misses_double_threat", "Misses two threats"},
                                        DF_THEME_DOUBLE_THREAT,
                                        "%m passes up %k, which wins with two threats at once."},
    [DF_REASON_MISSES_FORCED_WIN] = {{"misses_forced_win", "Misses a forced win"},
                                     DF_THEME_FORCING,
                                     "%m passes up the forced win that starts at %k."},
    [DF_REASON_MISSES_ZUGZWANG] =
        {{"misses_zugzwang", "Misses a win by zugzwang"},
         DF_THEME_ZUGZWANG,
         "%m passes up %k, which wins with a line that ends in zugzwang."},
    [DF_REASON_WASTES_THREAT] = {{"wastes_threat", "Wastes a threat"},
                                 DF_THEME_FORCING,
                                 "%m wastes a threat: %o has to block at %1, and then %w."},
    [DF_REASON_TAKES_WEAK_CELL] = {{"takes_weak_cell", "Takes a weak cell"},
                                   DF_THEME_NONE,
                                   "%m is a weak cell: it lies on %a of %p's possible lines of "
                                   "four, and the better move, %k, on %b."},
    [DF_REASON_LEAVES_CONTESTED_CELL] =
        {{"leaves_contested_cell", "Leaves a contested cell"},
         DF_THEME_ZUGZWANG,
         "%m leaves %k free, a best move for either side: now %o takes it and %w."},
    [DF_REASON_TAKES_STRONGEST_CELL] =
        {{"takes_strongest_cell", "Takes the strongest cell"},
         DF_THEME_NONE,
         "%m %v, and lies on %a of %p's possible lines of four, more than any other drop."},
};

const char *df_reason_name(df_reason_code code) {
    return (size_t)code < COUNT_OF(REASONS) ? REASONS[code].label.name : NULL;
}

const char *df_reason_title(df_reason_code code) {
    return (size_t)code < COUNT_OF(REASONS) ? REASONS[code].label.title : NULL;
}

bool df_is_rule_of_thumb(df_reason_code code) {
    return code == DF_REASON_LINE || code == DF_REASON_TAKES_WEAK_CELL ||
           code == DF_REASON_LEAVES_CONTESTED_CELL || code == DF_REASON_TAKES_STRONGEST_CELL;
}

df_theme df_reason_theme(df_reason_code code) {
    return REASONS[code].theme;
}

enum { BLANK_SIZE = 16 };

/* The cell of a role's first mark, or of a later one after `skipped` others. */
static df_cell marked_cell(const df_reason *reason, df_mark_role role, int skipped) {
    for (int index = 0; index < reason->mark_count; index++) {
        if (reason->marks[index].role == role && skipped-- == 0) {
            return reason->marks[index].cell;
        }
    }
    return reason->marks[0].cell;
}

static const char *outcome_verb(int outcome) {
    return outcome == DF_WIN ? "wins" : outcome == DF_LOSS ? "loses" : "draws";
}

static const char *filling(const df_reason *reason, char blank, char number[BLANK_SIZE]) {
    switch (blank) {
    case 'm':
        return df_cell_name(reason->marks[0].cell);
    case 'k':
        return df_cell_name(marked_cell(reason, DF_MARK_KEY, 0));
    case 'a':
    case 'b':
        snprintf(number, BLANK_SIZE, "%d", reason->marks[blank - 'a'].open_lines);
        return number;
    case 'p':
        return df_color_name(reason->marks[0].color);
    case 'o':
        return df_color_name(other_color(reason->marks[0].color));
    case 'r':
        return marked_cell(reason, DF_MARK_THREAT, 0).row % 2 ? "even" : "odd";
    case 'v':
        return outcome_verb(reason->outcome);
    case 'w':
        return outcome_verb(-reason->outcome);
    default:
        return df_cell_name(marked_cell(reason, DF_MARK_THREAT, blank - '1'));
    }
}

static const char *sentence_of(const df_reason *reason) {
    if (reason->outcome == DF_UNKNOWN || !df_reason_name(reason->code)) {
        return "No reason is proven yet.";
    }
    if (reason->code == DF_REASON_STOPS_FORCED_WIN &&
        marked_cell(reason, DF_MARK_KEY, 0).column == reason->marks[0].cell.column) {
        return "%m takes the cell in which %o was ready to start a forced win.";
    }
    return REASONS[reason->code].sentence;
}

const char *df_reason_text(const df_reason *reason, char text[DF_SENTENCE_SIZE]) {
    const char *sentence = sentence_of(reason);
    size_t length = 0;
    for (; *sentence; sentence++) {
        char buffer[BLANK_SIZE] = {*sentence};
        const char *part = *sentence == '%' ? filling(reason, *++sentence, buffer) : buffer;
        for (; *part && length + 1 < DF_SENTENCE_SIZE; part++) {
            text[length++] = *part;
        }
    }
    text[length] = '\0';
    return text;
}
