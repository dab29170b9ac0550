/* The lines around a position: titles, captions and other words. */
#include "import/move_lines.h"
#include "import/phrases.h"
#include "import/scene.h"
#include "notation/moves.h"

static bool is_caption(span text) {
    return df_parse_caption(text, &(player){0}) != NO_CAPTION;
}

bool df_belongs_to_board(line_queue *lines, int index) {
    return is_caption(text_at(lines, index)) || df_is_of_board(lines, index);
}

int df_count_title_lines(line_queue *lines, const scene *found) {
    for (int index = 0; index < found->index; index++) {
        span text = trimmed(df_peek_line(lines, index, true)->plain);
        /* Right above a line of moves, a word in lower case is more likely a bad record. */
        bool is_modest = is_among(char_at(text, 0), "0123456789abcdefghijklmnopqrstuvwxyz") &&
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

void df_note_game_by_board(line_queue *lines, reading *target, bool follows_board) {
    span text = trimmed(text_at(lines, 0));
    drawing below;
    if (is_like(text, "(%d - %d|..?.?)") && df_is_game(target, text) &&
        (follows_board || (df_has_more_at_hand(lines, 1) && !is_empty(text_at(lines, 1)) &&
                           df_find_drawing(lines, 1, target, false, &below)))) {
        NOTE(target, GAME_BY_BOARD, QUOTE(text));
    }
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

static bool is_worth_noting(line_queue *lines, int index, const reading *target) {
    span line = df_peek_line(lines, index, true)->plain;
    return !df_is_filler(line) && (has_word(line) || df_is_game(target, line)) &&
           !is_among(last_char(trimmed(line)), "[{(") && !df_belongs_to_board(lines, index);
}

void df_skip_lines(line_queue *lines, int count, reading *target) {
    bool is_noted = false;
    for (int index = 0; index < count; index++) {
        const text_line *line = df_peek_line(lines, index, true);
        find_size(line->plain, target);
        if (!is_noted && is_worth_noting(lines, index, target)) {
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
    int kind = df_parse_caption(text, &named);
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

/* Where the lines from `end` on stop being about the board above them, with a position below. */
static int end_of_own_lines(line_queue *lines, int end, const reading *target, const scene *next) {
    /* The paragraph that sits on the next position is that one's, unless it sits on both. */
    int limit = next->index;
    while (limit > end && !is_empty(trimmed(text_at(lines, limit - 1)))) {
        limit--;
    }
    bool is_in_between = limit == end;
    if (is_in_between) {
        bool has_labels = next->index > end && df_ruler_of(text_at(lines, next->index - 1)).width;
        limit = next->index - has_labels;
    }
    /* Only a board has a use for a caption. */
    if (next->kind < LINE_ARRAY) {
        return limit + (limit < next->index && is_caption(text_at(lines, limit)));
    }
    /* Between two boards, a title and all that is nearer to the second are the second's. */
    for (int index = end; index < limit; index++) {
        span text = text_at(lines, index);
        is_in_between |= is_empty(text);
        if (is_in_between &&
            (index - end > next->index - 1 - index || starts_like(text, "(#|//)") ||
             is_worth_noting(lines, index, target))) {
            return index;
        }
    }
    return limit;
}

int df_heed_text_below(line_queue *lines, int end, int width, bool is_board, reading *target,
                       scene *next) {
    df_seek(lines, end, MAX_COMMENTARY_LINES, target, false, LINE_MOVES, next);
    bool is_last = next->kind == LINE_NONE;
    int limit = is_last ? next->index : is_board ? end_of_own_lines(lines, end, target, next) : end;
    bool is_noted = false;
    for (; end < limit && !df_is_game_of_labels(lines, end, target, width); end++) {
        const text_line *line = df_peek_line(lines, end, true);
        if ((!is_board && df_ruler_of(line->plain).width) ||
            (!heed_caption(target, line->plain, false) && !is_last)) {
            break;
        }
        if (!is_noted && is_worth_noting(lines, end, target)) {
            NOTE(target, TEXT_SKIPPED, QUOTE(trimmed(line->raw)));
            is_noted = true;
        }
    }
    return end;
}
