#include "import/scene.h"

#include "import/document.h"
#include "import/flat.h"
#include "import/move_lines.h"
#include "import/phrases.h"
#include "notation/moves.h"

enum { MAX_COMMENTARY_LINES = 200 };

static bool is_comment(span line) {
    line = trimmed(line);
    return starts_with(line, "//") || (starts_with(line, "#") && last_char(line) != '#');
}

bool df_is_filler(span line) {
    line = trimmed(line);
    return has_only(line, " \t,;") || starts_with(line, "#") || starts_with(line, "//") ||
           starts_with(line, "```") || starts_with(line, "sep=") ||
           (length_of(line) >= 3 && has_only(line, "-=~"));
}

bool df_accepts(const reading *target, df_format format) {
    df_format given = target->options.format;
    return given == DF_FORMAT_AUTO || given == format ||
           (format == DF_FORMAT_GRID && given == DF_FORMAT_EMOJI);
}

static bool has_word(span line) {
    int run = 0;
    for (; !is_empty(line) && run < 3; line.at++) {
        run = is_letter(*line.at) || char_at(line, 0) >= 0x80 ? run + 1 : 0;
    }
    return run == 3;
}

static drawn_row row_at(line_queue *lines, int index) {
    return df_row_at(lines, index, false, (ruler){.width = DF_STANDARD_WIDTH});
}

/* Those of the letters A to G, but for the rare ones that are likelier as games. */
static const char column_words[] = "gg abe ace add age bad bag bed bee beef beg cab cafe cage dab "
                                   "dad dead deaf deb decade ed edge egg fab face fade fed feed";

/* "Dad" and "DAD" are words, "DEDA" is one only right beside a drawing, and "DDEC" is none. */
static bool spells_word(line_queue *lines, int index, span text) {
    text = stripped(text, " \t>*_\"!?.");
    bool can_be_said = length_of(text) > 1 && is_letter(text.at[0]) &&
                       !has_any(text, "0123456789:=") &&
                       has_any((span){text.at, text.at + 2}, "aeiAEI");
    int consonants = 0;
    for (const char *at = text.at; can_be_said && at < text.end; at++) {
        consonants = is_among(*at, "bcdfghjBCDFGHJ") ? consonants + 1 : 0;
        can_be_said = consonants < 3;
    }
    return is_one_of(text, column_words) ||
           (can_be_said && (has_any(text, "abcdefghij") || row_at(lines, index + 1).kind ||
                            row_at(lines, index - 1).kind));
}

/* The number of an item, as "1.", or the shape of an array, as "(6, 7)". */
static bool is_aside(span text) {
    bool is_shape = take_word(&text, "(") && take_number(&text) >= 0 && take_word(&text, ", ");
    return length_of(text) <= strlen("10)") && take_number(&text) >= 0 &&
           is_one_of(text, is_shape ? ")" : ". )");
}

/* Each column once, from either side, whatever stands between them. */
static bool names_all_columns(const reading *target, span text) {
    int width = expected_width(target);
    int count = 0;
    bool rises = true;
    bool falls = true;
    for (; take_until(&text, "0123456789"), !is_empty(text); count++, text.at++) {
        rises &= *text.at == '1' + count;
        falls &= *text.at == '0' + width - count;
    }
    return count == width && (rises || falls);
}

static line_kind kind_of_text(line_queue *lines, int index, const reading *target, span text) {
    bool is_game = df_is_game(target, text);
    if (!is_game && ((df_accepts(target, DF_FORMAT_FEN) && df_is_fen(df_without_trimmings(text))) ||
                     ((df_accepts(target, DF_FORMAT_GRID) || df_accepts(target, DF_FORMAT_UCI)) &&
                      df_is_board_line(target, text)))) {
        return LINE_BOARD;
    }
    /* A chat may hold a game as one move in each message. */
    if (is_game && !is_empty(df_stamp_of(text)) && length_of(df_without_trimmings(text)) <= 2) {
        return LINE_LOG;
    }
    if (!is_game && (df_is_date(trimmed(text)) || starts_with(text, "+"))) {
        return LINE_TEXT;
    }
    /* Beside a board, "Moves: 12" is a count and "4?" a question. */
    if (is_game &&
        (is_aside(trimmed(text)) ||
         (has_any(trimmed(text), " -") && !has_word(text) && names_all_columns(target, text)) ||
         (length_of(trimmed(text)) == 2 && has_any(text, "?!+")) ||
         (has_any(text, ":?") && !df_is_link(text) && length_of(df_without_trimmings(text)) <= 2 &&
          !(is_empty(row_at(lines, index - 1).text) && is_empty(row_at(lines, index + 1).text))))) {
        return LINE_WORD;
    }
    const text_line *next = df_opens_list(text) ? df_peek_line(lines, index + 1, false) : NULL;
    is_game |= next && df_is_game(target, next->plain);
    if (is_game || has_only(text, "abcdefghijABCDEFGHIJ0123456789 \t.,;")) {
        bool is_too_long = is_game && length_of(trimmed(text)) > strlen("decade") &&
                           !has_any(trimmed(text), " !?.");
        return (!is_too_long && spells_word(lines, index, text)) ||
                       !has_any(text, "abcdefghijABCDEFGHIJ0123456789")
                   ? is_game ? LINE_WORD : LINE_TEXT
                   : LINE_MOVES;
    }
    if (df_count_logged_moves(text) > 0) {
        return LINE_LOG;
    }
    bool is_slip = has_any(text, "0123456789") && !has_word(text) && !has_any(text, ":/=%");
    return is_slip || df_is_link_to_game(text) ? LINE_MOVES : LINE_TEXT;
}

/* A program's array is a drawing while it has a row on each line, and JSON otherwise. */
static line_kind kind_of_document(line_queue *lines, int index, span text) {
    span start = df_document_start(text);
    if (is_empty(start)) {
        return LINE_NONE;
    }
    if (*start.at == '{') {
        const char *colon = find_char(start, ':');
        bool opens_array =
            (!colon || starts_with((span){colon, start.end}, "::")) &&
            (row_at(lines, index).kind || has_any(start, ",") ||
             (length_of(start) == 1 && !has_any(row_at(lines, index + 1).text, ":\"")));
        return opens_array ? LINE_NONE : LINE_OBJECT;
    }
    bool is_assigned = start.at > trimmed(text).at && !starts_with(start, "[[[");
    return is_assigned && (row_at(lines, index).kind == ROW_CELLS ||
                           (length_of(start) == 1 && row_at(lines, index + 1).kind == ROW_CELLS))
               ? LINE_NONE
               : LINE_ARRAY;
}

static void seek(line_queue *lines, int from, const reading *target, bool is_first, line_kind least,
                 scene *found);

static line_kind kind_of_line(line_queue *lines, const reading *target, bool is_first,
                              scene *found) {
    const text_line *line = df_peek_line(lines, found->index, false);
    if (!line || line->too_long) {
        return line ? LINE_MOVES : LINE_NONE;
    }
    span text = line->plain;
    if (is_empty(text) || (is_comment(text) && !is_first)) {
        return LINE_FILLER;
    }
    if (df_heads_moves(text)) {
        return LINE_TABLE;
    }
    bool may_be_drawn = df_accepts(target, DF_FORMAT_GRID);
    line_kind json = may_be_drawn || df_accepts(target, DF_FORMAT_JSON)
                         ? kind_of_document(lines, found->index, text)
                         : LINE_NONE;
    bool is_document = json == LINE_OBJECT ||
                       (json == LINE_ARRAY && (count_char(text, '[') != count_char(text, ']') ||
                                               (starts_with(text, "[[") && find_char(text, ','))));
    if (may_be_drawn && !is_document &&
        df_find_drawing(lines, found->index, target, &found->picture)) {
        scene next = {.kind = LINE_NONE};
        if (is_comment(text)) {
            seek(lines, found->picture.end, target, false, LINE_MOVES, &next);
        }
        return next.kind == LINE_NONE ? LINE_DRAWING : LINE_FILLER;
    }
    row_kind shape = is_document ? ROW_NONE : row_at(lines, found->index).kind;
    if (shape == ROW_LABELS || shape == ROW_RULE || df_is_filler(text)) {
        return shape == ROW_LABELS && !df_is_filler(text) ? LINE_LABELS : LINE_FILLER;
    }
    return json != LINE_NONE ? json : kind_of_text(lines, found->index, target, text);
}

bool df_starts_position(line_queue *lines, const reading *target, bool is_first) {
    scene found;
    found.index = 0;
    if (kind_of_line(lines, target, is_first, &found) != LINE_FILLER) {
        return true;
    }
    /* It may be a row with a slip, which the rows below it must see. */
    found.index = 1;
    return is_first && kind_of_line(lines, target, true, &found) == LINE_DRAWING &&
           found.picture.fault.code;
}

bool df_belongs_to_board(line_queue *lines, int index) {
    drawn_row found = df_row_at(lines, index, false, (ruler){0});
    return found.kind || df_parse_caption(found.text, &(player){0}) != NO_CAPTION;
}

/* Looks for the first line whose kind is `least` or a later one. */
static void seek(line_queue *lines, int from, const reading *target, bool is_first, line_kind least,
                 scene *found) {
    for (found->index = from;; found->index++) {
        found->kind = found->index - from < MAX_COMMENTARY_LINES
                          ? kind_of_line(lines, target, is_first, found)
                          : LINE_NONE;
        if (found->kind >= least) {
            return;
        }
    }
}

/* Labels that are also a game, and do not fit the board beside them, are that game. */
static bool is_game_of_labels(line_queue *lines, int index, const reading *target, int width) {
    drawn_row labels = row_at(lines, index);
    return labels.kind == ROW_LABELS && width && labels.count != width &&
           !row_at(lines, index + 1).kind && df_is_game(target, labels.text);
}

void df_seek_position(line_queue *lines, int from, const reading *target, bool is_first,
                      scene *found) {
    seek(lines, from, target, is_first, LINE_MOVES, found);
    bool is_board =
        found->kind >= (is_first ? LINE_OBJECT : LINE_ARRAY) && found->kind != LINE_NONE;
    int width = found->kind == LINE_DRAWING ? found->picture.drawn.length : expected_width(target);
    for (int index = from; is_board && index < found->index; index++) {
        is_board = !is_game_of_labels(lines, index, target, width);
    }
    if (!is_board && found->index > from) {
        seek(lines, from, target, false, LINE_WORD, found);
    }
    found->is_board = is_board;
}

int df_count_title_lines(line_queue *lines, const scene *found) {
    for (int index = 0; index < found->index; index++) {
        span text = trimmed(df_peek_line(lines, index, true)->plain);
        /* Right above a line of moves, a word in lower case is more likely a bad record. */
        bool is_modest =
            (is_digit(char_at(text, 0)) || (char_at(text, 0) >= 'a' && char_at(text, 0) <= 'z')) &&
            last_char(text) != ':';
        bool is_slip =
            index + 1 == found->index && found->kind < LINE_OBJECT &&
            (found->kind == LINE_LOG
                 ? df_count_logged_moves(text) < 0
                 : is_modest && df_move_label(df_peek_line(lines, index + 1, true)->plain) < 0);
        if (!df_is_filler(text) &&
            (found->kind == LINE_NONE || !has_word(text) || is_slip || df_is_link(text))) {
            return index;
        }
    }
    return found->index;
}

static void find_size(span line, reading *target) {
    static const char separators[] = " \t,;:.=_-()[]\"#/";
    for (skip_any(&line, separators); !is_empty(line); skip_any(&line, separators)) {
        if (df_parse_size(take_until(&line, separators), &target->titled_width,
                          &target->titled_height) == DF_OK) {
            return;
        }
    }
}

static bool is_worth_noting(line_queue *lines, int index) {
    span line = df_peek_line(lines, index, true)->plain;
    return has_word(line) && !df_is_filler(line) && !is_among(last_char(trimmed(line)), "[{(") &&
           !df_belongs_to_board(lines, index);
}

void df_skip_lines(line_queue *lines, int count, reading *target) {
    bool is_noted = false;
    for (int index = 0; index < count; index++) {
        const text_line *line = df_peek_line(lines, index, true);
        find_size(line->plain, target);
        if (!is_noted && is_worth_noting(lines, index)) {
            NOTE(target, TITLE_SKIPPED, QUOTE(trimmed(line->raw)));
            is_noted = true;
        }
    }
    df_drop_lines(lines, count);
}

/* A title sets no size, as "6x7" is the standard board to those who count the rows first. */
void df_check_titled_size(reading *target) {
    int width = target->board.shape.width;
    int height = target->board.shape.height;
    bool agrees = (target->titled_width == width && target->titled_height == height) ||
                  (target->titled_width == height && target->titled_height == width);
    if (target->titled_width && !agrees) {
        NOTE(target, TITLED_SIZE, target->titled_width, target->titled_height, width, height);
    }
}

/* Returns false, and changes nothing, for a second caption of one kind unless it `overrules`. */
static bool heed_caption(reading *target, span text, bool overrules) {
    player named;
    int kind = has_word(text) ? df_parse_caption(text, &named) : NO_CAPTION;
    if (kind == NO_CAPTION || (target->captions[kind].color && !overrules)) {
        return kind == NO_CAPTION;
    }
    target->captions[kind] = named;
    return true;
}

void df_heed_captions(line_queue *lines, int end, reading *target) {
    for (int index = 0; index < end; index++) {
        heed_caption(target, df_peek_line(lines, index, true)->plain, true);
    }
}

int df_heed_text_below(line_queue *lines, int end, int width, bool is_board, reading *target) {
    /* In a file of grids, the next need not be sought twice. */
    int gap =
        end + (width && row_at(lines, end).kind == ROW_LABELS && row_at(lines, end).count == width);
    const text_line *between = width ? df_peek_line(lines, gap, false) : NULL;
    if (between && is_empty(between->plain)) {
        drawn_row below = row_at(lines, gap + 1);
        if (below.is_drawn && !below.has_words && below.count >= width) {
            return gap;
        }
    }
    scene next;
    seek(lines, end, target, false, LINE_MOVES, &next);
    bool is_last = next.kind == LINE_NONE;
    /* The paragraph that sits on the next position is that one's. */
    int limit = next.index;
    while (!is_last && limit > end &&
           !is_empty(trimmed(df_peek_line(lines, limit - 1, true)->plain))) {
        limit--;
    }
    limit = !is_board && !is_last ? end : limit == end ? next.index : limit;
    bool is_noted = false;
    for (; end < limit && !is_game_of_labels(lines, end, target, width); end++) {
        const text_line *line = df_peek_line(lines, end, true);
        if (!heed_caption(target, line->plain, false) && !is_last) {
            break;
        }
        if (!is_noted && is_worth_noting(lines, end)) {
            NOTE(target, TEXT_SKIPPED, QUOTE(trimmed(line->raw)));
            is_noted = true;
        }
    }
    return end;
}
