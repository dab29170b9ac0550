/* Lines that may be rows with a slip. To drop one would leave a smaller board that is legal too. */
#include "import/block.h"
#include "import/move_lines.h"
#include "import/phrases.h"

bool df_looks_like_row(const block *grid, int index, int length) {
    drawn_row cut;
    if (index < 0 || !cut_line(grid, index, false, &cut) || cut.kind >= ROW_DASHES ||
        (index < grid->rows->line && df_closes_array(&cut)) || has_only(cut.text, " \t[](){},;") ||
        df_parse_caption(cut.text, &(player){0}) != NO_CAPTION) {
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
    bool is_like = (alike >= DF_MIN_SIDE && 3 * alike >= 2 * length &&
                    alike > 2 * line.words - length && line.count < 2 * MAX_ROW_MARKS) ||
                   (grid->count < expected_height(grid->target) && !line.words && alike &&
                    !has_only(cut.text, " /*") &&
                    (alike == line.count - blanks || abs(line.count - length) <= 1)) ||
                   (grid->rows->is_array && line.has_brackets && line.delimiter == ',' &&
                    char_at(trimmed(cut.text), 0) == char_at(trimmed(grid->rows->text), 0) &&
                    abs(count_char(cut.text, ',') - length) <= 1);
    return is_like && (!df_is_game(grid->target, cut.text) ||
                       (cut.kind == ROW_CELLS && index > grid->rows->line));
}

enum { LONGEST_LINE = 512 };

/* A byte for each character, which is 0 for any cell. Returns how many. */
static int sort_characters(uint8_t *sorts, const block *grid, span text) {
    int count = 0;
    bool has_emoji = char_at(grid->rows[1].marks[1].text, 0) >= 0x80;
    bool has_blank_holes = !has_any(span_of(grid->alphabet), "._-*0WK");
    for (text = stripped(text, " "); !is_empty(text) && count < LONGEST_LINE; count++) {
        const char *start = text.at;
        uint32_t code = df_take_character(&text);
        char symbol = df_symbol_of((span){start, text.at});
        bool is_cell = (is_among(symbol, grid->alphabet) && (symbol != BLANK || has_blank_holes)) ||
                       is_among(symbol, "XORY");
        sorts[count] = is_cell && !(has_emoji && is_letter(*start)) ? 0 : (uint8_t)code;
    }
    return count;
}

/*
 * Whether some stretch of the text has nearly the characters of `rows` rows like the model, in any
 * order, or all of it is half a row. Unlike the cutting into marks, this survives any slip.
 */
static bool has_makings_of(const block *grid, span text, span model, int rows) {
    uint8_t sorts[LONGEST_LINE];
    int wanted[UINT8_MAX + 1] = {0};
    int reach = 0;
    for (int i = sort_characters(sorts, grid, model); i--; reach += rows) {
        wanted[sorts[i]] += rows;
    }
    int count = sort_characters(sorts, grid, text);
    int enough = reach - reach / 4;
    int found = 0;
    for (int i = 0; i < count && found < enough; i++) {
        found += wanted[sorts[i]]-- > 0;
        found -= i >= reach && ++wanted[sorts[i - reach]] > 0;
    }
    return found > 2 &&
           (found >= enough || (rows == 1 && found == count && 2 * found + 1 >= reach));
}

int df_line_of_lost_row(const block *grid, int first, int end) {
    const drawn_row *next = grid->rows;
    drawn_row cut;
    for (int index = first - (first > 0); index <= end && cut_line(grid, index, false, &cut);
         index++) {
        bool is_taken = next < grid->rows + grid->count && next->line == index;
        /* A row is compared with another, as it may be two that have run together. */
        span model = grid->rows[next == grid->rows + 1 ? 2 : 1].text;
        next += is_taken;
        if (cut.kind != ROW_LABELS && has_makings_of(grid, cut.text, model, 1 + is_taken)) {
            return index;
        }
    }
    return -1;
}
