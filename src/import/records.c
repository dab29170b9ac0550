#include "import/records.h"

#include "import/flat.h"
#include "import/json_position.h"
#include "import/phrases.h"
#include "notation/moves.h"

void df_free_stream(record_stream *in) {
    df_free_lines(&in->lines);
    df_free_fields(&in->rows.headings);
    df_free_fields(&in->rows.current);
    buffer_free(&in->json.text);
}

/* Each of the following returns whether it has read a record, good or bad. */

static bool read_moves(record_stream *in, reading *target, span text) {
    df_format format = target->options.format;
    span bare = find_char(text, '/') ? df_without_trimmings(text) : text;
    bool is_empty_fen = format == DF_FORMAT_AUTO &&
                        expected_height(target) == count_char(bare, '/') + 1 &&
                        has_only(bare, (char[]){'/', (char)('0' + expected_width(target)), '\0'}) &&
                        (int)length_of(bare) < 2 * expected_height(target);
    in->allows_title = df_move_label(text) >= 0;
    if (format == DF_FORMAT_FEN) {
        df_read_fen(target, bare);
    } else if (is_empty_fen) {
        REFUSE(target, FEN_OR_MOVES, QUOTE(bare));
    } else if (last_char(trimmed(text)) == '|' && length_of(stripped(text, " |")) <= 1) {
        REFUSE(target, OPEN_ROWS);
    } else if (format == DF_FORMAT_GRID || format == DF_FORMAT_EMOJI || format == DF_FORMAT_UCI) {
        REFUSE(target, OTHER_FORM, QUOTE(trimmed(text)), df_format_name(format));
    } else {
        in->in_run_of_games = true;
        df_take_move_lines(&in->lines, target, &in->style);
        return true;
    }
    df_drop_lines(&in->lines, 1);
    return true;
}

/* A sender of boards on one line may be waiting, so only text that came with one is looked at. */
static int heed_text_below(record_stream *in, reading *target, int end, int width, bool is_board) {
    bool is_at_hand = width || df_has_more_at_hand(&in->lines, end);
    in->allows_title = is_board;
    return is_at_hand ? df_heed_text_below(&in->lines, end, width, is_board, target, &in->ahead)
                      : end;
}

static bool read_document(record_stream *in, reading *target) {
    in->allows_title = false;
    if (df_take_document(&in->lines, &in->json, target) != DF_OK) {
        return true;
    }
    bool is_board = df_holds_one_board(&in->json, target);
    if (is_board || !in->has_records) {
        df_drop_lines(&in->lines, heed_text_below(in, target, 0, 0, is_board));
    }
    return false;
}

/* The marks point into the lines, so these are dropped last. */
static bool read_board(record_stream *in, reading *target) {
    const text_line *line = df_peek_line(&in->lines, 0, true);
    drawing drawn = in->ahead.picture;
    bool has_lines = in->ahead.kind == LINE_DRAWING;
    int end = has_lines ? drawn.end : 1;
    df_heed_captions(&in->lines, end, target);
    in->board_end = has_lines ? line->number + (uint64_t)end : 0;
    end = heed_text_below(in, target, end, has_lines && !drawn.fault.code ? drawn.drawn.length : 0,
                          true);
    if (!has_lines && find_char(line->plain, '/') && df_is_fen(df_without_trimmings(line->plain))) {
        df_read_fen(target, df_without_trimmings(line->plain));
    } else {
        heed_board_name(target, take_until(&(span){line->plain.at, line->plain.end}, " :="));
        df_read_drawing(target, &drawn);
    }
    df_drop_lines(&in->lines, end);
    return true;
}

/* Rows of the UCI data set are a table even without headings. */
static void keep_uci_row(record_stream *in, const reading *target, const text_line *line) {
    char separator = (char)(in->has_records ? 0 : df_uci_separator(target, line->plain));
    if (separator) {
        df_name_uci_columns(&in->rows.headings, target, separator);
    }
    in->has_row = in->rows.headings.row.count > 0;
    if (in->has_row) {
        df_split_fields(&in->rows.current, trimmed(line->raw), in->rows.headings.row.separator);
    }
}

/* Drops the commentary above the next position. False if the current line must be answered. */
static bool reach_position(record_stream *in, reading *target) {
    scene *found = &in->ahead;
    df_seek_position(&in->lines, target, !in->has_records, found);
    bool is_board = found->is_board;
    int count = is_board                             ? found->index
                : in->allows_title && !target->depth ? df_count_title_lines(&in->lines, found)
                                                     : 0;
    in->barren_lines = is_board ? 0 : in->line + (uint64_t)found->index - 1;
    if (is_board) {
        df_heed_captions(&in->lines, count, target);
    }
    /* A board starts with its caption, its labels or its frame. */
    int start = count;
    for (int index = count - 1; index >= 0 && index >= start - 2; index--) {
        if (df_belongs_to_board(&in->lines, index)) {
            start = index;
        } else if (!is_empty(text_at(&in->lines, index))) {
            break;
        }
    }
    in->line += (uint64_t)start;
    in->line -= found->kind == LINE_DRAWING && in->line == in->below_rule;
    df_skip_lines(&in->lines, count, target);
    return count == found->index;
}

/* Nearly every line of a large file is like the one before, and needs no look at its neighbours. */
static bool goes_on_with_games(const record_stream *in, const reading *target, span text) {
    span score = text;
    span moves = take_until(&score, " ");
    bool is_plain = length_of(score) <= strlen(" -18") && has_only(score, " -0123456789") &&
                    has_only(moves, "123456789") && has_any(moves, "3456789");
    bool is_too_long_for_a_row =
        is_plain && length_of(moves) > DF_MAX_SIDE + 2 && target->options.format == DF_FORMAT_AUTO;
    return (in->in_run_of_games || is_too_long_for_a_row) && !df_ruler_of(text).width &&
           (is_plain || (!df_is_filler(text) && !is_among(char_at(trimmed(text), 0), "[{") &&
                         df_is_game(target, text)));
}

static bool read_any_form(record_stream *in, reading *target, const text_line *line) {
    span text = line->plain;
    bool may_be_json = df_accepts(target, DF_FORMAT_JSON) || df_accepts(target, DF_FORMAT_GRID);
    if (goes_on_with_games(in, target, text)) {
        return read_moves(in, target, text);
    }
    in->in_run_of_games = false;
    /* A drawing or a table may start on a line that is filler by itself. */
    if (df_is_filler(text)) {
        df_seek(&in->lines, 0, 1, target, !in->has_records, LINE_TEXT, &in->ahead);
        if (in->ahead.kind == LINE_NONE) {
            in->below_rule = has_only(text, " -=~") && !is_empty(text) ? line->number + 1 : 0;
            df_skip_lines(&in->lines, 1, target);
            return false;
        }
    }
    bool is_reached = line->number > in->barren_lines && reach_position(in, target);
    line_kind kind = in->ahead.kind;
    line = df_peek_line(&in->lines, 0, true);
    if (df_accepts(target, DF_FORMAT_UCI)) {
        keep_uci_row(in, target, line);
    }
    if (is_reached && (kind == LINE_BOARD || kind == LINE_DRAWING)) {
        return read_board(in, target);
    }
    if (line->too_long) {
        return false;
    }
    if (target->options.format == DF_FORMAT_JSON ||
        (may_be_json && !is_empty(df_document_start(line->plain)))) {
        return read_document(in, target);
    }
    if (is_reached && kind != LINE_LOG) {
        df_note_game_by_board(&in->lines, target, line->number == in->board_end);
    }
    if (!is_reached || (kind != LINE_LOG && kind != LINE_TABLE) ||
        !df_accepts(target, DF_FORMAT_MOVES) || !df_take_log(&in->lines, target)) {
        return read_moves(in, target, line->plain);
    }
    if (kind == LINE_TABLE) {
        df_drop_lines(&in->lines, heed_text_below(in, target, 0, 0, false));
    }
    return true;
}

static bool read_next_line(record_stream *in, reading *target, const text_line *line) {
    in->line = line->number;
    in->has_row = false;
    if (line->too_long) {
        REFUSE(target, LINE_TOO_LONG, DF_MAX_TEXT_BYTES >> 20);
        df_drop_lines(&in->lines, 1);
        return true;
    }
    if (in->rows.is_open) {
        in->has_row = true;
        return df_take_sheet_row(&in->rows, &in->lines, target);
    }
    if (target->options.format == DF_FORMAT_PONS) {
        return read_moves(in, target, line->plain);
    }
    if (!in->sought_sheet && !target->depth &&
        (df_accepts(target, DF_FORMAT_CSV) || df_accepts(target, DF_FORMAT_UCI))) {
        in->sought_sheet = true;
        df_find_sheet(&in->rows, &in->lines, target);
        if (is_refused(target)) {
            in->rows.headings.row = (df_row){0};
            df_abandon_lines(&in->lines);
        }
        return is_refused(target);
    }
    return read_any_form(in, target, line);
}

static bool read_end(record_stream *in, reading *target) {
    in->line = in->lines.lines_read + 1;
    in->has_row = false;
    if (in->lines.failure) {
        df_reject(target, in->lines.failure);
        in->lines.failure = SAY_NOTHING;
        return true;
    }
    if (!target->options.typed || in->has_records) {
        return false;
    }
    if (in->lines.lines_read == 0) {
        df_begin_game(target);
    } else {
        in->line = 1;
        REFUSE(target, NO_POSITION);
    }
    return true;
}

/* Programs often count columns from 0, and a game without the last one is legal either way. */
static void check_numbering(reading *target) {
    const df_board *board = &target->board;
    if (target->is_in_code && target->has_history && board->now.discs &&
        !target->options.zero_based && !target->says_numbering &&
        !df_board_column_height(board, board->shape.width - 1)) {
        NOTE(target, LOG_FROM_ONE);
    }
}

bool df_read_record(record_stream *in, reading *target) {
    bool is_read = false;
    in->lines.is_idle = false;
    while (!is_read && !df_next_in_document(&in->json, target, &in->line)) {
        const text_line *line = df_peek_line(&in->lines, 0, true);
        if (!line && !read_end(in, target)) {
            return false;
        }
        is_read = !line || read_next_line(in, target, line);
    }
    if (!is_refused(target)) {
        df_check_titled_size(target);
        check_numbering(target);
    }
    in->has_records = true;
    return true;
}
