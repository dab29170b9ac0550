#include "analysis/puzzles.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/query.h"
#include "io/platform.h"
#include "io/report.h"
#include "page/files.h"
#include "json/move_json.h"
#include "json/position_json.h"

/* The table's columns, which tests/pins holds. */
enum { ID, MOVES, THEME, DIFFICULTY, GOAL, ANSWER, LENGTH, COLUMN_COUNT };
enum { HEADING_LINES = 2 };

typedef struct puzzle_row {
    const char *cells[COLUMN_COUNT];
} puzzle_row;

/* Takes a line off `rest`, which it cuts up. False at the end. */
static bool take_row(char **rest, puzzle_row *row) {
    char *line = strsep(rest, "\n");
    for (int column = 0; column < COLUMN_COUNT; column++) {
        row->cells[column] = strsep(&line, "\t");
    }
    return row->cells[COLUMN_COUNT - 1];
}

static bool matches(const puzzle_row *row, const fields *wanted) {
    static const char *const filters[COLUMN_COUNT] = {
        [ID] = "id", [THEME] = "theme", [DIFFICULTY] = "difficulty"};
    bool fits = true;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const char *value = filters[column] ? find_field(wanted, filters[column]) : NULL;
        fits &= !value || strcmp(value, row->cells[column]) == 0;
    }
    return fits;
}

static int number_in(const puzzle_row *row, int column) {
    return (int)strtol(row->cells[column], NULL, 10);
}

static json_t *puzzle_json(const puzzle_row *row) {
    df_board *board = NULL;
    df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &board);
    df_read_position(row->cells[MOVES], NULL, allocated(board), NULL);
    json_t *object = position_json(board, true, false);
    json_t *rest =
        json_pack("{ss ss si ss so si}", "id", row->cells[ID], "theme", row->cells[THEME],
                  "difficulty", number_in(row, DIFFICULTY), "goal", row->cells[GOAL], "answer",
                  letter_json(number_in(row, ANSWER) - 1), "length", number_in(row, LENGTH));
    json_object_update_new(object, allocated(rest));
    df_board_free(board);
    return object;
}

reply puzzle_reply(const request *asked) {
    const char *given_seed = find_field(&asked->parameters, "seed");
    int64_t seed = (int64_t)(fresh_seed() >> 1);
    if (given_seed && !read_integer(given_seed, 0, INT64_MAX, &seed)) {
        return bad_value_reply("seed", "a whole number from 0", given_seed);
    }
    const file_bytes *file = &find_file(api_files, "/data/puzzles.tsv")->plain;
    char *copy = allocated(strndup((const char *)file->bytes, file->size));
    char *rest = copy;
    for (int line = 0; line < HEADING_LINES; line++) {
        strsep(&rest, "\n");
    }
    /* No row is as short as a byte for each cell. */
    puzzle_row *found = allocated(malloc((file->size / COLUMN_COUNT + 1) * sizeof *found));
    int count = 0;
    while (take_row(&rest, &found[count])) {
        count += matches(&found[count], &asked->parameters);
    }
    reply made =
        count ? json_reply(MHD_HTTP_OK, puzzle_json(&found[seed % count]))
              : error_reply(MHD_HTTP_NOT_FOUND, "no puzzle has that id, theme and difficulty");
    free(found);
    free(copy);
    return made;
}
