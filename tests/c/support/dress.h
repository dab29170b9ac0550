/* Writes a board as people and programs do: in some symbols, order and frame, among words. */
#ifndef DF_TESTS_DRESS_H
#define DF_TESTS_DRESS_H

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "board/board.h"
#include "board/random.h"

typedef struct dressed {
    char bytes[1 << 13];
    size_t length;
    bool needs_size;    /* the text does not show it */
    bool has_no_colors; /* its symbols do not say which side is red */
    bool names_mover;
} dressed;

typedef struct outfit {
    dressed *out;
    const df_board *board;
    uint64_t *seed;
    const char *const *symbols; /* empty, red, gold */
    bool is_flipped;            /* the bottom comes first */
    bool is_turned;             /* each line is a column */
} outfit;

#define PICK(wear, choices)                                                                        \
    (choices)[random_below((wear)->seed, sizeof(choices) / sizeof *(choices))]

static bool one_in(const outfit *wear, int odds) {
    return random_below(wear->seed, odds) == 0;
}

__attribute__((format(printf, 2, 3))) static void put(const outfit *wear, const char *format, ...) {
    dressed *out = wear->out;
    va_list arguments;
    va_start(arguments, format);
    out->length += (size_t)vsnprintf(out->bytes + out->length, sizeof out->bytes - out->length,
                                     format, arguments);
    va_end(arguments);
}

static void put_times(const outfit *wear, const char *text, int times) {
    for (; times > 0; times--) {
        put(wear, "%s", text);
    }
}

static int line_count(const outfit *wear) {
    return wear->is_turned ? wear->board->shape.width : wear->board->shape.height;
}

static void put_cells(const outfit *wear, int line, const char *between) {
    int height = wear->board->shape.height;
    for (int i = 0; i < wear->board->shape.cells / line_count(wear); i++) {
        int down = wear->is_turned ? i : line;
        df_color color = df_board_cell(wear->board, wear->is_turned ? line : i,
                                       wear->is_flipped ? down : height - 1 - down);
        put(wear, "%s%s", i ? between : "", wear->symbols[color]);
    }
}

static void put_labels(const outfit *wear, const char *between) {
    int lowest = (unsigned char)"01Aa"[random_below(wear->seed, 4)];
    for (int i = 0; i < wear->board->shape.width; i++) {
        put(wear, lowest + i == '9' + 1 ? "%s10" : "%s%c", i ? between : "", lowest + i);
    }
    put(wear, "\n");
}

static void put_drawing(outfit *wear) {
    static const char *const symbols[][3] = {{".", "X", "O"}, {".", "x", "o"}, {"_", "R", "Y"},
                                             {"-", "X", "O"}, {"0", "1", "2"}, {".", "R", "B"},
                                             {"·", "●", "○"}, {"O", "R", "Y"}, {".", "1", "2"},
                                             {"*", "r", "y"}, {" ", "X", "O"}, {".", "#", "o"}};
    static const char *const styles[][3] = {
        {"", "", ""},        {"", " ", ""},    {"|", "|", "|"}, {"| ", " | ", " |"},
        {"| ", " ", " |"},   {"[", "][", "]"}, {"", ",", ""},   {"", "\t", ""},
        {"│ ", " │ ", " │"}, {"", "  ", ""},   {"║", "║", "║"}};
    static const char *const prefixes[] = {
        "", "", "", "", "> ", "    ", "INFO:root:", "12:01:33 DEBUG ", "# "};
    static const char *const row_labels[] = {"", "", "", "%d ", "Row %d: ", "%d: "};
    wear->symbols = PICK(wear, symbols);
    const char *const *style = PICK(wear, styles);
    bool has_spaces = wear->symbols[0][0] == ' ';
    style = has_spaces && (!style[0][0]) ? styles[2] : style;
    const char *prefix = PICK(wear, prefixes);
    const char *label = PICK(wear, row_labels);
    wear->out->has_no_colors = wear->symbols[1][0] == '#';
    wear->out->needs_size = has_spaces && style == styles[4];
    int width = wear->board->shape.width;
    int labels = random_below(wear->seed, 5);
    int rules = style[0][0] == '|' ? random_below(wear->seed, 4) : 0;
    if (labels <= 1) {
        put(wear, "%s", prefix);
        put_labels(wear, style[1][0] ? " " : "");
        put_times(wear, "\n", labels);
    }
    bool is_double_spaced = !rules && one_in(wear, 10);
    for (int line = 0; line < line_count(wear); line++) {
        put(wear, "%s", prefix);
        put(wear, label, label[0] == '%' ? line_count(wear) - line : line);
        put(wear, "%s", style[0]);
        put_cells(wear, line, style[1]);
        put(wear, "%s\n%s", style[2], is_double_spaced ? "\n" : "");
        if (rules == 1 || (rules == 2 && line == line_count(wear) - 1)) {
            put(wear, "%s+", prefix);
            put_times(wear, "---+", width);
            put(wear, "\n");
        }
    }
    if (labels == 2) {
        put(wear, "%s", prefix);
        put_labels(wear, " ");
    }
}

static void put_chat(outfit *wear) {
    static const char *const symbols[][3] = {
        {"⚪", "🔴", "🟡"},
        {"⚫", "🔴", "🟡"},
        {"⚪️", "🔴", "🔵"},
        {"⬜", "🟥", "🟨"},
        {"🔵", "🔴", "🟡"},
        {":white_circle:", ":red_circle:", ":yellow_circle:"},
        {":black_large_square:", ":red_circle:", ":large_blue_circle:"},
        {"➖", "❌", "⭕"},
        {"⬛", "🐶", "🐱"}};
    static const char *const senders[] = {
        "",       "",     "Sam: ", "[26/12/2025, 21:04] Dad: ", "12/1/21, 9:12 PM - Ann: your go ",
        "<bob> ", "look "};
    wear->symbols = PICK(wear, symbols);
    wear->out->has_no_colors = strcmp(wear->symbols[1], "🐶") == 0;
    const char *frame =
        one_in(wear, 4) ? wear->symbols[0][0] == ':' ? ":blue_square:" : "🟦" : "";
    const char *between = !frame[0] && one_in(wear, 4) ? " " : "";
    bool is_one_line = !frame[0] && !between[0] && one_in(wear, 6);
    put(wear, "%s", PICK(wear, senders));
    if (wear->board->shape.width < 10 && !is_one_line && one_in(wear, 4)) {
        for (int i = 1; i <= wear->board->shape.width; i++) {
            put(wear, "%d\uFE0F\u20E3%s", i, i < wear->board->shape.width ? between : "\n");
        }
    }
    for (int line = 0; line < line_count(wear); line++) {
        put(wear, "%s", frame);
        put_cells(wear, line, between);
        put(wear, "%s%s", frame, is_one_line ? " " : one_in(wear, 40) ? " 👈\n" : "\n");
    }
    put_times(wear, frame, wear->board->shape.width + 2);
    put(wear, "\n");
}

static void put_code(outfit *wear) {
    static const char *const symbols[][3] = {{"0", "1", "2"},
                                             {"0", "1", "2"},
                                             {" 0", " 1", "-1"},
                                             {"0.", "1.", "2."},
                                             {"'.'", "'X'", "'O'"},
                                             {"\" \"", "\"R\"", "\"Y\""},
                                             {"None", "'red'", "'yellow'"},
                                             {"-1", "0", "1"},
                                             {"EMPTY", "RED", "YELLOW"},
                                             {"Cell::Empty", "Cell::Red", "Cell::Yellow"},
                                             {"''", "'x'", "'o'"}};
    /* Before all, before a row, between cells, after a row, between rows, after all. */
    static const char *const languages[][6] = {
        {"[", "[", ", ", "]", ",", "]"},
        {"board = [", "[", ", ", "]", ",", "]"},
        {"const grid = [", "[", ",", "]", ",", "];"},
        {"int board[6][7] = {", "{", ", ", "}", ",", "};"},
        {"int[][] b = new int[][]{", "{", ", ", "}", ",", "};"},
        {"(", "(", ", ", ")", ",", ")"},
        {"state = np.array([", "[", ", ", "]", ",", "], dtype=np.int8)"},
        {"[", "[", " ", "]", "", "]"},
        {"let b = vec![", "vec![", ", ", "]", ",", "];"},
        {"val b = listOf(", "listOf(", ", ", ")", ",", ")"},
        {"B = [", "", " ", "", ";", "];"},
        {"{\"board\": [", "[", ", ", "]", ",", "]}"},
        {"tensor([", "[", ", ", "]", ",", "])"}};
    const char *const *language = PICK(wear, languages);
    wear->symbols = PICK(wear, symbols);
    wear->is_turned = one_in(wear, 4) && language[1][0];
    int spread = random_below(wear->seed, 3);
    bool has_comments = spread == 2 && one_in(wear, 5);
    put(wear, "%s%s", language[0], spread == 2 ? "\n    " : "");
    for (int line = 0; line < line_count(wear); line++) {
        bool is_last = line == line_count(wear) - 1;
        put(wear, "%s", language[1]);
        put_cells(wear, line, language[2]);
        put(wear, "%s%s%s", language[3], is_last ? "" : language[4],
            has_comments ? " // a row" : "");
        put(wear, "%s", is_last ? spread == 2 ? "\n" : "" : spread ? "\n    " : " ");
    }
    put(wear, "%s\n", language[5]);
}

static void put_string(outfit *wear) {
    static const char *const symbols[][3] = {{".", "x", "o"}, {"0", "1", "2"}, {"_", "R", "Y"}};
    static const char *const styles[][3] = {{"\"", "\\n", "\\n\""},
                                            {"board = '", "\\n", "'"},
                                            {"", "/", ""},
                                            {"[\"", "\", \"", "\"]"},
                                            {"s = \"", "\\n\" +\n    \"", "\";"},
                                            {"", "", ""}};
    const char *const *style = PICK(wear, styles);
    wear->symbols = PICK(wear, symbols);
    wear->out->needs_size = !style[1][0];
    /* A line of nothing but underscores is a rule. */
    wear->symbols = !style[1][0] && !wear->board->now.discs ? symbols[0] : wear->symbols;
    for (int line = 0; line < line_count(wear); line++) {
        put(wear, "%s", style[line > 0]);
        put_cells(wear, line, "");
    }
    put(wear, "%s\n", style[2]);
}

static void put_planes(outfit *wear) {
    static const char *const pairs[] = {"[0, 0]", "[1, 0]", "[0, 1]"};
    static const char *const sides[][3] = {{"0", "1", "0"}, {"0", "0", "1"}, {"1", "0", "0"}};
    int planes = 1 + random_below(wear->seed, 3);
    wear->out->has_no_colors = true;
    put(wear, "%s%s", one_in(wear, 2) ? "array(" : "obs = array(", planes > 1 ? "[" : "");
    for (int plane = 0; plane < planes; plane++) {
        wear->symbols = planes > 1 ? sides[plane] : pairs;
        for (int line = 0; line < line_count(wear); line++) {
            put(wear, "%s", line ? ",\n        [" : plane ? ",\n\n       [[" : "[[");
            put_cells(wear, line, ", ");
            put(wear, "]");
        }
        put(wear, "]");
    }
    put(wear, "%s)\n", planes > 1 ? "]" : "");
}

/* Upside down or on its side, such a board is the very picture of another, which is the one read.
 */
static bool would_stand(const df_board *board, bool is_turned, bool is_flipped) {
    bool stands = true;
    for (int i = 0; i < board->shape.width; i++) {
        int height = df_board_column_height(board, i);
        stands &= is_turned ? i == 0 || df_board_column_height(board, i - 1) <= height
                            : !is_flipped || height % board->shape.height == 0;
    }
    return stands;
}

static void dress_board(dressed *out, const df_board *board, uint64_t *seed) {
    static const char *const above[] = {
        "",
        "",
        "",
        "Dad\n",
        "Here is the board:\n\n",
        "```\n",
        "Hi Abe,\n\nI am stuck, what now?\n",
        "Game 12, move 9\n",
        "[01/02/2021, 10:01] Bea: hmm...\n[01/02/2021, 10:02] Ed: ok, ok\n",
        "Connect 4 🔴 vs 🟡\n",
        "Alice — Today at 21:04\n",
        "You are playing Connect Four.\n1. Discs fall.\n2. Four in a row wins.\n"};
    static const char *const below[] = {"",
                                        "",
                                        "",
                                        "```\n",
                                        "\nWhat is the best move?\n",
                                        "Legal columns: 0, 1, 2, 3\nPick one.\n",
                                        "gg\n",
                                        "😂😂\n",
                                        "21:05\n",
                                        "\nThanks,\nEd\n",
                                        "Enter a column (1-7): "};
    static const char *const captions[] = {"Player turn: %s\n", "It's %s's turn!\n",
                                           "\n%s to move\n", "Current player: %s\n"};
    static void (*const writers[])(outfit *) = {put_drawing, put_drawing, put_drawing, put_chat,
                                                put_chat,    put_code,    put_code,    put_code,
                                                put_string,  put_planes};
    outfit wear = {.out = out, .board = board, .seed = seed};
    do {
        *out = (dressed){0};
        wear.is_turned = false;
        wear.is_flipped = one_in(&wear, 5);
        put(&wear, "%s", PICK(&wear, above));
        PICK(&wear, writers)(&wear);
    } while ((wear.is_flipped || wear.is_turned) &&
             would_stand(board, wear.is_turned, wear.is_flipped));
    /* The rows of a full board of digits are also games, unless they have the size that is given.
     */
    out->needs_size |= board->now.discs == board->shape.cells;
    /* Six lists of seven are the rows of a standard board, unless another size is given. */
    out->needs_size |= wear.is_turned && board->shape.width == DF_STANDARD_HEIGHT &&
                       board->shape.height == DF_STANDARD_WIDTH;
    out->names_mover = !out->has_no_colors && one_in(&wear, 4);
    if (out->names_mover) {
        put(&wear, PICK(&wear, captions), df_board_to_move(board) == DF_RED ? "Red" : "Yellow");
    }
    put(&wear, "%s", PICK(&wear, below));
}

#endif
