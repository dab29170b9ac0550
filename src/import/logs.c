/* A game told move by move, in sentences or in a table. */
#include "import/phrases.h"

#include <limits.h>

#include "import/marks.h"
#include "import/move_lines.h"
#include "notation/moves.h"

typedef struct logged_moves {
    int count;
    bool is_terse; /* as OpenSpiel writes them: x3 o4 */
    bool names_side;
    bool has_zero; /* among the columns, or in a prompt's range */
    span players[DF_MAX_CELLS + 1];
    span columns[DF_MAX_CELLS + 1];
} logged_moves;

static const char verbs[] = "plays play played drops dropped puts put places placed chooses chose "
                            "picks picked moves moved move selects selected sampled took "
                            "opens responds replies answers goes takes has a the their his her "
                            "adds drop inserts made playing went its checker marker counter slot "
                            "disc piece token chip coin in into on at to with column col - s "
                            "choose enter action circle make your selection select pick info debug";

/* Such a name needs no verb before its column: "Red", "P2", "Player1", "AI", or a player's number.
 */
static bool is_player(span name) {
    span role = stripped(name, "0123456789_-");
    return is_side(name) || is_empty(role) ||
           is_one_of(role, "p player agent bot ai cpu computer human you your");
}

static bool is_column(span word, span rest) {
    return is_like(word, "(%d%d?|[abcdefghij]%d*)") &&
           !(is_word(word, "a") && is_one_of(take_name(&rest), verbs));
}

static void add_move(logged_moves *log, span who, span column) {
    int at = log->count < DF_MAX_CELLS ? log->count++ : DF_MAX_CELLS;
    log->players[at] = who;
    log->columns[at] = column;
}

/* A move is a player, perhaps some verbs, and a column. Returns as df_count_logged_moves does. */
static int add_logged_moves(logged_moves *log, span text) {
    if (length_of(text) > MAX_CUT_BYTES) {
        return -1;
    }
    df_take_pattern(&text, "%[%a+ \"[^\"]*\"%]"); /* a tag of PGN, as [Red "A"] */
    int count = 0;
    int verb_count = 0;
    bool names_side = false;
    bool has_number = false; /* that is no move, after a player's name */
    span who = span_of("");
    span stamp = df_stamp_of(text);
    text.at = has_only((span){text.at, stamp.at}, "[0123456789/.-,T ") ? stamp.end : text.at;
    for (span word; !is_empty(word = take_name(&text));) {
        if (word.at >= stamp.at && word.at < stamp.end) {
            continue;
        }
        span rest = text;
        span next = take_name(&rest);
        bool is_terse = is_like(word, "[xory]%d");
        bool is_named = !is_empty(who) && is_player(who);
        bool is_message = !is_empty(stamp) && is_empty(next) && !is_empty(who) &&
                          word.at - who.end == 2 && *who.end == ':';
        /* "Column 4 (Red)" names its player last. */
        if (is_empty(who) && verb_count && starts_like(text, " %(%w+%)") && is_side(next)) {
            who = next;
        }
        if (is_one_of(word, "undo undone invalid illegal full")) {
            return -1;
        }
        if (is_terse || (!is_empty(who) && word.at[-1] != '_' &&
                         (verb_count || is_named || is_message) && is_column(word, text))) {
            count++;
            add_move(log, is_terse ? (span){word.at, word.at + 1} : who,
                     (span){word.at + is_terse, word.end});
            log->is_terse |= is_terse && is_among(*word.at, "xo");
            log->names_side |= verb_count && is_named && (is_side(who) || is_digit(last_char(who)));
            who = span_of("");
            df_take_pattern(&text, " %([^)]*%)"); /* a remark, such as the time taken */
        } else if ((is_word(word, "player") && is_side(who) && word.at == who.end + 1) ||
                   (is_one_of(word, "score value eval depth nodes visits reward time") &&
                    df_take_pattern(&text, "[\":= ]+[+-]?%d[%d.]*"))) {
            continue;
        } else if (is_one_of(word, "player agent row") &&
                   (is_digit(char_at(next, 0)) || is_one_of(next, "a b one two"))) {
            names_side |= !is_word(word, "row");
            who = is_word(word, "row") ? who : next;
            verb_count = 0;
            text = rest;
        } else if (is_one_of(word, verbs) && !(is_empty(who) && is_word(word, "your"))) {
            verb_count++;
            log->is_terse |= is_word(word, "action");
            log->has_zero |= starts_with(text, " (0-");
            df_take_pattern(&text, " %(.-[^)]*"); /* a prompt's range */
        } else {
            has_number |= (names_side || count) && is_digit(*word.at);
            names_side |= is_side(word);
            word.end += df_take_pattern(&text, "_%d+") ? text.at - word.end : 0; /* kim_2 */
            who = is_digit(*word.at) || (is_digit(last_char(word)) && is_column(word, text))
                      ? span_of("")
                      : word;
            verb_count = 0;
        }
    }
    return has_number ? -1 : count;
}

int df_count_logged_moves(span text) {
    logged_moves log;
    log.count = 0;
    log.is_terse = log.names_side = log.has_zero = false;
    return add_logged_moves(&log, text);
}

static bool ends_game(span text) {
    for (span word; !is_empty(word = take_name(&text));) {
        if (is_one_of(word, "game wins won win winner draw resigns")) {
            return true;
        }
    }
    return false;
}

static void play_log(reading *target, const logged_moves *log) {
    bool has_zero = log->has_zero;
    bool has_last = false;
    for (int i = 0; i < log->count; i++) {
        has_zero |= whole_number(log->columns[i]) == 0;
        has_last |= whole_number(log->columns[i]) == expected_width(target) ||
                    is_letter(*log->columns[i].at);
    }
    bool is_open =
        !target->options.zero_based && !has_last && target->options.format != DF_FORMAT_MOVES;
    if (is_open && !has_zero && log->is_terse) {
        REFUSE(target, LOG_NUMBERING);
    } else if (is_open) {
        df_note(target, has_zero ? SAY_LOG_FROM_ZERO : SAY_LOG_FROM_ONE);
        target->options.zero_based = has_zero;
    }
    span players[2] = {0};
    df_begin_game(target);
    for (int i = 0; i < log->count && !is_refused(target); i++) {
        if (df_play_column(target, log->columns[i]) == DF_OK && !is_empty(log->players[i])) {
            df_check_player(target, players, log->players[i]);
        }
    }
    df_settle_first(target, players);
}

/* Which fields of a table of moves hold what, by a bit for each. */
typedef struct move_table {
    unsigned columns;
    unsigned players;
    unsigned number; /* the first that counts the moves */
} move_table;

static span take_field(span *line) {
    span field = take_until(line, "|,;\t");
    line->at += !is_empty(*line);
    return stripped(take_until(&field, "("), " *\"#.");
}

/* Every heading must be known, as any other may part the rows into games. */
static move_table parse_headings(span line) {
    enum { COLUMNS, MOVE, PLAYERS, NUMBERS, OTHERS, KINDS };
    static const char *const names[] = {"column col red yellow gold x o player1 player2", "move",
                                        "player color colour side", "turn ply no number moveno",
                                        "row time note notes comment result reason"};
    unsigned found[KINDS] = {0};
    for (unsigned bit = 1; !is_empty(line); bit *= 2) {
        bool is_count = starts_like(line, " *#");
        span name = take_field(&line);
        int kind = df_key_kind(name, names, KINDS);
        if (!bit || (kind == KINDS && *df_key_name(name).text)) {
            return (move_table){0};
        }
        found[kind < KINDS ? kind : is_count ? NUMBERS : OTHERS] |= bit;
    }
    /* "Move" is the column played, unless another heading is. */
    found[found[COLUMNS] ? NUMBERS : COLUMNS] |= found[MOVE];
    return (move_table){found[PLAYERS] | found[NUMBERS] ? found[COLUMNS] : 0, found[PLAYERS],
                        found[NUMBERS] & -found[NUMBERS]};
}

bool df_heads_moves(span line) {
    return has_any(line, "elnELN") && has_any(line, "|,;\t") && parse_headings(line).columns;
}

/* Returns the index of the line after the table. */
static int add_table(logged_moves *log, line_queue *lines, reading *target) {
    span headings = df_peek_line(lines, 0, true)->plain;
    move_table table = parse_headings(headings);
    take_until(&headings, "|,;\t");
    char separator = *headings.at;
    take_until(&headings, "(");
    log->has_zero = starts_with(headings, "(0");
    int index = 1;
    int last_number = 0;
    for (const text_line *line;
         (line = df_peek_line(lines, index, false)) && find_char(line->plain, separator); index++) {
        span text = line->plain;
        int first = log->count;
        span who = span_of("");
        for (unsigned bit = 1; !has_only(text, "|-: "); bit *= 2) {
            span field = take_field(&text);
            int number = whole_number(field);
            if (bit & table.columns && !is_empty(field) && log->count < DF_MAX_CELLS) {
                log->columns[log->count++] = field;
            }
            if (bit == table.number && !is_empty(field)) {
                if (number < last_number) {
                    REFUSE(target, LOG_LINE, first + 1, QUOTE(trimmed(line->raw)));
                }
                last_number = number;
            }
            who = bit & table.players ? field : who;
        }
        log->players[first] = who;
    }
    return index;
}

/* Adds the moves from line `start` on until they are `enough`. Returns where they end. */
static int add_lines(logged_moves *log, line_queue *lines, int start, int enough,
                     df_message *stray) {
    int end = start;
    const text_line *line;
    for (int index = start; log->count < enough && (line = df_peek_line(lines, index, false));
         index++) {
        int before = log->count;
        span text = trimmed(line->plain);
        /* Some chats put the sender and the time on a line above the message. */
        span above = text_at(lines, index - 1);
        bool is_message = is_like(text, "%d") && (!index || !is_empty(df_stamp_of(above)));
        if (is_message) {
            add_move(log, take_name(&above), text);
        }
        int count = has_only_columns(text) ? is_message : add_logged_moves(log, text);
        bool is_last = ends_game(text);
        /* A line of many moves is a game by itself, and any other position ends the log. */
        if ((index > start && count > 2) || starts_with(text, "{\"") || df_is_link_to_game(text) ||
            (!count && !is_last && has_any(text, "0123456789") && !has_any(text, "mnoprstuy") &&
             is_empty(df_stamp_of(text)))) {
            log->count = before;
            break;
        }
        if (count < 0 && !is_last && !stray->code) {
            df_say(stray, SAY_LOG_LINE, before + 1, QUOTE(trimmed(line->raw)));
        }
        end = count || !has_only_columns(text) ? index + 1 : end;
        if (count > 2 || (is_last && (count <= 0 || index > start))) {
            break;
        }
    }
    return end;
}

bool df_starts_log(line_queue *lines, int index, const reading *target) {
    if (df_count_logged_moves(text_at(lines, index)) <= 0) {
        return false;
    }
    logged_moves log = {0};
    int end = add_lines(&log, lines, index, 2, &(df_message){0});
    return log.count > 1 || (log.names_side && !df_is_game(target, text_at(lines, end)));
}

bool df_take_log(line_queue *lines, reading *target) {
    logged_moves log = {0};
    df_message stray = {0};
    int end = df_heads_moves(text_at(lines, 0)) ? add_table(&log, lines, target)
                                                : add_lines(&log, lines, 0, INT_MAX, &stray);
    if (log.count < (log.names_side ? 1 : 2)) {
        return false;
    }
    target->refusal = stray.code ? stray : target->refusal;
    play_log(target, &log);
    df_drop_lines(lines, end);
    return true;
}
