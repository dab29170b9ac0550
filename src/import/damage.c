/* Lines that may be rows with a slip. To drop one would leave a smaller board that is legal too. */
#include "import/block.h"
#include "import/move_lines.h"
#include "import/phrases.h"

/* A row whose cells we do not know still has as many of them, or the same start and length. */
static bool is_shaped_like_row(const block *grid, const drawn_row *cut, const strip *line,
                               int length) {
    bool is_below = cut->line > grid->rows->line;
    bool is_short = grid->count < expected_height(grid->target);
    span text = trimmed(cut->text);
    span model = trimmed(grid->rows[is_below ? grid->count - 1 : 0].text);
    bool opens_alike = char_at(text, 0) == char_at(model, 0) ||
                       (is_digit(char_at(text, 0)) && is_digit(char_at(model, 0)));
    bool has_hole =
        df_count_symbols((stretch){line->marks, line->count}, (char[]){grid->alphabet[0], '\0'});
    if (grid->rows->is_array && opens_alike && line->has_brackets &&
        ((is_short && line->count) || abs(count_char(text, ',') - length) <= 1)) {
        return true;
    }
    /* A title may well begin with the letter of a disc. */
    bool is_loose =
        cells_among(grid, length) == expected_width(grid->target) && !is_letter(char_at(text, 0));
    long slack = is_loose ? 4 : is_below - 1;
    bool is_as_long = opens_alike &&
                      labs((long)length_of(text) - (long)length_of(model)) <= slack &&
                      !has_only(text, "| ");
    if (grid->rows->is_spaced_out && is_below && opens_alike && !has_only(text, "#|-=+_ ") &&
        last_char(text) == last_char(model) && !line->words) {
        return true;
    }
    return is_short && (is_as_long || (is_below && line->count + line->words == length &&
                                       (has_hole || !grid->alphabet[1])));
}

/* Cells that touch a word, or are few among spaces, are not cut as marks. */
static bool hides_cells(const block *grid, span text, int length) {
    int run = 0;
    int cells = 0;
    int others = 0;
    for (; !is_empty(text) && run < length; text.at++) {
        bool is_cell =
            *text.at != ' ' && is_among(df_symbol_of((span){text.at, text.at + 1}), grid->alphabet);
        run = is_cell ? run + 1 : 0;
        cells += is_cell;
        others += !is_cell && *text.at != ' ';
    }
    return run == length || cells >= 2 * others;
}

bool df_looks_like_row(const block *grid, int index, int length) {
    drawn_row cut;
    if (index < 0 || !cut_line(grid, index, false, &cut) || cut.kind > ROW_DASHES ||
        (index < grid->rows->line && df_closes_array(&cut))) {
        return false;
    }
    if (!is_among(BLANK, grid->alphabet)) {
        df_drop_outer_blanks(&cut);
    }
    bool is_counted = index >= grid->rows->line && index <= grid->rows[grid->count - 1].line;
    bool is_short = grid->count - is_counted < expected_height(grid->target);
    bool is_nearly_row = is_row(&cut) && abs(cut.count - length) <= 1 &&
                         cells_among(grid, length) == expected_width(grid->target) &&
                         df_count_symbols(marks_of(&cut), grid->alphabet) +
                                 df_count_symbols(marks_of(&cut), "XORY") >=
                             cut.count;
    if (is_short && is_nearly_row && !df_is_game(grid->target, cut.text)) {
        return true;
    }
    player named;
    if (cut.kind == ROW_DASHES || has_only(cut.text, " \t[](){},;") ||
        is_one_of(trimmed(cut.text), "/* /** */") ||
        df_parse_caption(cut.text, &named) != NO_CAPTION) {
        return false;
    }
    strip line;
    df_cut_marks(&line, cut.text);
    stretch all = {line.marks, line.count};
    int blanks = line.delimiter == '|' && !line.words ? 0 : df_count_symbols(all, " ");
    int alike =
        df_count_symbols(all, grid->alphabet) - (is_among(BLANK, grid->alphabet) ? blanks : 0);
    for (const char *disc = "XORY"; *disc && alike && !line.words; disc++) {
        alike += is_among(*disc, grid->alphabet) ? 0 : df_count_symbols(all, (char[]){*disc, '\0'});
    }
    bool is_like = is_shaped_like_row(grid, &cut, &line, length) ||
                   (is_short && hides_cells(grid, cut.text, length)) ||
                   (alike >= DF_MIN_SIDE && 3 * alike >= 2 * length &&
                    alike > 2 * line.words - length && line.count < 2 * MAX_ROW_MARKS) ||
                   (is_short && !line.words && alike &&
                    (alike == line.count - blanks || abs(line.count - length) <= 1));
    return is_like && (!df_is_game(grid->target, cut.text) ||
                       (cut.kind == ROW_CELLS && index > grid->rows->line));
}

int df_line_of_lacking_row(const block *grid, int length) {
    bool lacks_one = is_expected_size(grid->target, cells_among(grid, length), grid->count + 1) &&
                     grid->rows[grid->count - 1].line - grid->rows->line == grid->count;
    for (int i = 1 + (grid->rows->delimiter == '|'); lacks_one && i < grid->count; i++) {
        if (grid->rows[i].line > grid->rows[i - 1].line + 1) {
            return grid->rows[i].line - 1;
        }
    }
    return -1;
}
