#include "import/scene.h"

#include "import/document.h"
#include "import/flat.h"
#include "import/move_lines.h"
#include "import/phrases.h"
#include "notation/moves.h"

static bool is_comment(span line) {
    line = trimmed(line);
    return starts_with(line, "//") || (starts_with(line, "#") && last_char(line) != '#');
}

bool df_is_filler(span line) {
    line = trimmed(line);
    return is_empty(line) || (is_among(*line.at, ",;#/`sS-=~") &&
                              starts_like(line, "([ \t,;]*$|#|//|```|sep=|[-=~][-=~][-=~]+$)"));
}

bool df_accepts(const reading *target, df_format format) {
    df_format given = target->options.format;
    return given == DF_FORMAT_AUTO || given == format ||
           (format == DF_FORMAT_GRID && given == DF_FORMAT_EMOJI);
}

static bool is_rule(span text) {
    return length_of(trimmed(text)) >= 3 && has_only(text, "-=+|:_~> \t\\/") &&
           has_any(text, "-=_~");
}

/* What a line has of a board. */
typedef struct parts {
    bool has_row;
    int labels;
} parts;

static parts parts_at(line_queue *lines, int index) {
    grid block;
    df_start_grid(&block, NULL, (ruler){0});
    bool has_row = df_add_line(&block, text_at(lines, index), span_of("")) > 0 &&
                   block.rows->cells.count < FEWEST_CELLS;
    return (parts){has_row, block.labels};
}

/* Any labels have a 3, a C or a shortcode, which spares cutting most other lines. */
static int count_labels(line_queue *lines, int index) {
    return has_any(text_at(lines, index), "3cC:") ? parts_at(lines, index).labels : 0;
}

bool df_is_of_board(line_queue *lines, int index) {
    parts found = parts_at(lines, index);
    return found.has_row || found.labels || is_rule(text_at(lines, index));
}

/* Words of the letters A to G, but for the rare ones that are likelier as games. */
static const char column_words[] =
    "abe ace ada add added age aged babe bad badge bag be bea bed bee beef beg cab cafe cage dab "
    "dad dead deaf deb decade deed ed edge egg fab face fade faded fed fee feed gabe gag gg";

#define CONSONANTS "[bcdfghj]?[bcdfghj]?"
#define THEN "[^%w]+"

/* "Dad" and "DAD" are words, and so is "Deda", but "DEDA", "deda" and "ddec" are none. */
static bool spells_word(span text) {
    text = stripped(text, " \t>*_\"!?.");
    return is_one_of(text, column_words) ||
           (has_any(text, "abcdefghij") && !has_only(text, "abcdefg") &&
            (length_of(text) <= strlen("decade") || find_char(text, ' ')) &&
            is_like(text, "&([aei].|.[aei])(" CONSONANTS "([aei]" CONSONANTS ")+[ ,.!]*)+"));
}

/* Beside a board these are no games: "1.", "4?", "+1", a date, a shape as "(6, 7)", and labels. */
static const char asides[] = "(%d%d?[.)]|.[?!+]|%+.|%d%d?/%d%d?/%d%d+|%(%d+, %d+%)|"
                             "(c0 +)?c1 +c2 +c3 +c4( +c%d+)*|"
                             "[^%w]*1" THEN "2" THEN "3" THEN "4(" THEN
                             "[56789])*[^%w]*|([56789]" THEN ")+4" THEN "3" THEN "2" THEN "1)";

/* By a digit or a lone letter. Most prose has neither, which spares reading it as a log. */
static bool may_name_column(span text) {
    for (int before = 0; !is_empty(text); before = (unsigned char)*text.at++) {
        if (is_digit(*text.at) || (!is_letter(before) && !is_letter(char_at(text, 1)) &&
                                   is_among(lower_case(*text.at), "abcdefghij"))) {
            return true;
        }
    }
    return false;
}

/* A keycap that somebody reacted with, or a column typed at the prompt "> ". */
static bool is_dressed_digit(line_queue *lines, int index) {
    const text_line *line = index < 0 ? NULL : df_peek_line(lines, index, false);
    return line && length_of(trimmed(line->plain)) == 1 &&
           is_like(trimmed(line->raw), "([> ]*%d(\uFE0F)?\u20E3|>[> ]*%d)");
}

static line_kind kind_of_text(line_queue *lines, int index, const reading *target, span text) {
    span above = df_is_filler(text_at(lines, index - 1)) ? span_of("") : text_at(lines, index - 1);
    if (is_like(trimmed(text), "%d") && !is_empty(df_stamp_of(above))) {
        return LINE_LOG;
    }
    if (length_of(trimmed(text)) <= 2 &&
        (is_dressed_digit(lines, index) || is_dressed_digit(lines, index - 1))) {
        return LINE_WORD;
    }
    span moves = df_without_trimmings(text);
    if (df_is_game(target, text)) {
        /* A chat may hold a game as one move in each message, and "Moves: 12" is a count. */
        bool is_short = length_of(moves) <= 2 && find_char(text, ':') && !df_is_link(text);
        bool is_count = is_short && !(is_empty(above) && df_is_filler(text_at(lines, index + 1)));
        return is_short && !is_empty(df_stamp_of(text))                          ? LINE_LOG
               : is_count || is_like(trimmed(text), asides) || spells_word(text) ? LINE_WORD
                                                                                 : LINE_MOVES;
    }
    if (df_accepts(target, DF_FORMAT_FEN) && df_is_fen(moves)) {
        return LINE_BOARD;
    }
    if (starts_like(trimmed(text), "(%+|20%d%d-%d%d-%d%d$|%d%d%.%d%d%.(20)?%d%d$)") ||
        (!has_word(text) && is_like(trimmed(text), asides)) || spells_word(text)) {
        return LINE_TEXT;
    }
    bool is_slip = has_only_columns(text) && !has_only(text, " \t.,;");
    if (!is_slip && may_name_column(text) && df_starts_log(lines, index, target)) {
        return LINE_LOG;
    }
    is_slip |= has_any(text, "0123456789") && !has_word(text) && !has_any(text, ":/=%");
    return is_slip || df_is_link_to_game(text) ||
                   (df_opens_list(text) && df_is_game(target, text_at(lines, index + 1)))
               ? LINE_MOVES
               : LINE_TEXT;
}

/* A program's array is a drawing while it has a row on each line, and JSON otherwise. */
static line_kind kind_of_document(line_queue *lines, int index, span text) {
    span start = df_document_start(text);
    if (is_empty(start)) {
        return LINE_NONE;
    }
    if (*start.at == '{') {
        const char *colon = find_char(start, ':');
        bool opens_array = (!colon || starts_with((span){colon, start.end}, "::")) &&
                           (parts_at(lines, index).has_row || has_any(start, ",") ||
                            (length_of(start) == 1 && !has_any(text_at(lines, index + 1), ":\"")));
        return opens_array ? LINE_NONE : LINE_OBJECT;
    }
    bool is_assigned = start.at > trimmed(text).at && !starts_with(start, "[[[");
    return is_assigned && (parts_at(lines, index).has_row ||
                           (length_of(start) == 1 && parts_at(lines, index + 1).has_row))
               ? LINE_NONE
               : LINE_ARRAY;
}

static line_kind judge_line(line_queue *lines, const reading *target, bool is_first, scene *found) {
    span text = text_at(lines, found->index);
    if (is_empty(text) || (is_comment(text) && !is_first)) {
        return LINE_FILLER;
    }

    bool may_be_drawn = df_accepts(target, DF_FORMAT_GRID);
    line_kind json = may_be_drawn || df_accepts(target, DF_FORMAT_JSON)
                         ? kind_of_document(lines, found->index, text)
                         : LINE_NONE;
    if (length_of(text) > MAX_CUT_BYTES || (json == LINE_ARRAY && is_array_of_moves(text))) {
        return json != LINE_NONE ? json : df_is_filler(text) ? LINE_FILLER : LINE_MOVES;
    }
    /* The stars of bold words would pass for empty cells. */
    if (json == LINE_NONE && count_char(text, '*') == 4 && df_count_logged_moves(text) > 0) {
        return df_starts_log(lines, found->index, target) ? LINE_LOG : LINE_TEXT;
    }
    bool is_document = json == LINE_OBJECT ||
                       (json == LINE_ARRAY && (count_char(text, '[') != count_char(text, ']') ||
                                               (starts_with(text, "[[") && find_char(text, ','))));
    drawing_kind drawn =
        (may_be_drawn || df_accepts(target, DF_FORMAT_UCI)) && json != LINE_OBJECT &&
                !(find_char(text, '?') && df_is_link_to_game(text)) &&
                !starts_with(df_document_start(text), "[[[")
            ? df_find_drawing(lines, found->index, target, is_first, &found->picture)
            : NO_DRAWING;
    found->picture.end -= drawn ? found->index : 0;
    if (drawn != DRAWN_ON_ONE_LINE && df_heads_moves(text)) {
        return LINE_TABLE;
    }
    if (may_be_drawn && (drawn == DRAWN_AS_PLANES || (drawn == DRAWN_IN_ROWS && !is_document))) {
        scene next = {.kind = LINE_NONE};
        if (is_comment(text)) {
            df_seek(lines, found->index + found->picture.end, MAX_COMMENTARY_LINES, target, false,
                    LINE_MOVES, &next);
        }
        return next.kind == LINE_NONE ? LINE_DRAWING : LINE_FILLER;
    }
    bool is_blank_board = drawn == DRAWN_ON_ONE_LINE && starts_with(text, " , ");
    if (!is_document && !is_blank_board && (df_is_filler(text) || (is_rule(text) && !drawn))) {
        return LINE_FILLER;
    }
    if (!is_document && drawn != DRAWN_ON_ONE_LINE && count_labels(lines, found->index)) {
        return LINE_LABELS;
    }
    /* The usual array of numbers is spared the way through JSON. */
    bool is_line = drawn == DRAWN_ON_ONE_LINE;
    bool is_plain =
        json == LINE_ARRAY && is_line && !found->picture.fault.code &&
        (found->picture.drawn.lines > 1 || found->picture.drawn.length == expected_cells(target)) &&
        has_only(text, ", 012[]-.") && find_char(text, '0') &&
        count_char(text, '[') == count_char(text, ']') &&
        count_char(text, ']') <= found->picture.drawn.lines + 1;
    return json != LINE_NONE && !is_plain ? json
           : is_line                      ? LINE_BOARD
                                          : kind_of_text(lines, found->index, target, text);
}

/* Lines are looked at from the record above and again from their own, so their kinds are kept. */
static line_kind kind_of_line(line_queue *lines, const reading *target, bool is_first,
                              scene *found) {
    text_line *line = df_peek_line(lines, found->index, false);
    if (!line || line->too_long) {
        return line ? LINE_MOVES : LINE_NONE;
    }
    if (line->kind && (line->kind < LINE_BOARD || found->pictured == line->number)) {
        return (line_kind)line->kind;
    }
    line_kind kind = judge_line(lines, target, is_first, found);
    found->pictured = is_empty(line->plain) ? found->pictured : line->number;
    /* The last lines at hand may yet turn out to be rows. */
    line->kind = !is_first && (lines->ended || !is_empty(lines->unread)) ? (int)kind : 0;
    return kind;
}

void df_seek(line_queue *lines, int from, int end, const reading *target, bool is_first,
             line_kind least, scene *found) {
    for (found->index = from;; found->index++) {
        found->kind = found->index < end ? kind_of_line(lines, target, is_first, found) : LINE_NONE;
        if (found->kind >= least) {
            return;
        }
    }
}

bool df_is_game_of_labels(line_queue *lines, int index, const reading *target, int width) {
    int labels = count_labels(lines, index);
    return labels && width && labels != width && !df_is_of_board(lines, index + 1) &&
           df_is_game(target, text_at(lines, index));
}

/* Other games may stand beside it, unlike beside a board. */
static bool is_game_in_json(const reading *target, span text) {
    return (is_like(text, "[^[]*%[[^[%]]*%].*") && df_is_game(target, text)) ||
           is_like(text, " *{ *\"moves\"[^{]*");
}

void df_seek_position(line_queue *lines, const reading *target, bool is_first, scene *found) {
    df_seek(lines, 0, MAX_COMMENTARY_LINES, target, is_first, LINE_WORD, found);
    int nearest = found->index;
    if (found->kind < LINE_MOVES) {
        df_seek(lines, nearest + 1, MAX_COMMENTARY_LINES, target, is_first, LINE_MOVES, found);
    }
    bool is_board =
        found->kind >= (is_first ? LINE_OBJECT : LINE_ARRAY) && found->kind != LINE_NONE;
    bool may_skip_records = found->index > (target->options.format == DF_FORMAT_JSON ? 0 : nearest);
    if (may_skip_records && found->kind <= LINE_ARRAY) {
        is_board = is_board && !is_game_in_json(target, text_at(lines, found->index));
    }
    int width = found->kind != LINE_DRAWING ? expected_width(target)
                : found->picture.fault.code ? 0
                                            : found->picture.drawn.length;
    for (int index = nearest; is_board && index < found->index; index++) {
        is_board = !df_is_game_of_labels(lines, index, target, width);
    }
    if (!is_board && found->index > nearest) {
        df_seek(lines, nearest, MAX_COMMENTARY_LINES, target, false, LINE_WORD, found);
    }
    found->is_board = is_board;
}
