/* From text with variations in brackets and notes in braces, to a tree of legal moves. */
#include "board/error.h"
#include "dropfour/words.h"
#include "notation/unicode.h"
#include "study/tree.h"
#include "words/message.h"

/* In the order of their names. */
enum { TAG_VERSION, TAG_NAME, TAG_SIZE, TAG_FIRST, TAG_DERIVED };
static const char tag_names[] = "version name size first derived";

typedef struct tree_reader {
    df_tree *tree;
    span rest;
    const char *part_start;
    buffer part; /* the text being read, without escapes or look-alikes */
    df_message refusal;
} tree_reader;

#define REFUSE(in, ...) df_say(&(in)->refusal, SAY_##__VA_ARGS__)

/* Adds the text up to `closer` to the part. A backslash escapes `closer` and itself. */
static df_status take_quoted(tree_reader *in, int closer) {
    for (; char_at(in->rest, 0) != closer; in->rest.at++) {
        if (is_empty(in->rest)) {
            return REFUSE(in, TREE_UNCLOSED, closer);
        }
        int next = char_at(in->rest, 1);
        in->rest.at += *in->rest.at == '\\' && (next == closer || next == '\\');
        buffer_add(&in->part, *in->rest.at);
    }
    in->rest.at++;
    return DF_OK;
}

static df_status apply_tag(tree_reader *in, span name, span value) {
    df_board *start = &in->tree->start;
    int width = start->shape.width;
    int height = start->shape.height;
    df_color first = start->first;
    bool is_valid = true;
    switch (df_index_among(name, tag_names)) {
    case TAG_NAME:
        return df_tree_set_name(in->tree, value.at, length_of(value));
    case TAG_VERSION:
        if (whole_number(value) > TREE_TEXT_VERSION) {
            return REFUSE(in, TREE_NEWER, whole_number(value));
        }
        is_valid = whole_number(value) > 0;
        break;
    case TAG_SIZE:
        is_valid = df_parse_size(value, &width, &height) == DF_OK;
        break;
    case TAG_FIRST:
        first = df_parse_color(value);
        is_valid = first != DF_NO_COLOR;
        break;
    case TAG_DERIVED:
        in->tree->derived = whole_number(value);
        is_valid = in->tree->derived >= 0;
        break;
    default:
        return REFUSE(in, TREE_NO_SUCH_TAG, df_excerpt(name).text);
    }
    return is_valid ? df_board_reset(start, width, height, first)
                    : REFUSE(in, TREE_TAG_VALUE, df_excerpt(name).text, df_excerpt(value).text);
}

/* A square bracket opens a tag if a quotation mark follows, and else a variation. */
static bool is_at_tag(span text) {
    bool opens = take_word(&text, "[");
    take_until(&text, "\"[](){}");
    return opens && char_at(text, 0) == '"';
}

static df_status read_tag(tree_reader *in) {
    if (in->tree->count > 1) {
        return REFUSE(in, TREE_LATE_TAG);
    }
    in->rest.at++;
    span name = trimmed(take_until(&in->rest, "\""));
    in->rest.at++;
    df_status status = take_quoted(in, '"');
    skip_any(&in->rest, " \t");
    if (status == DF_OK && !take_word(&in->rest, "]")) {
        return REFUSE(in, TREE_UNCLOSED, ']');
    }
    return status == DF_OK ? apply_tag(in, name, trimmed(buffer_span(&in->part))) : status;
}

/* A second note on one move goes on from the first. */
static df_status read_note(tree_reader *in, int node) {
    const char *earlier = df_tree_note(in->tree, node);
    buffer_append(&in->part, earlier, strlen(earlier));
    buffer_add(&in->part, ' ');
    in->rest.at++;
    df_status status = take_quoted(in, '}');
    span note = buffer_span(&in->part);
    return status == DF_OK ? df_tree_set_note(in->tree, node, note.at, length_of(note)) : status;
}

/* `row` counts from 1, and is -1 where the move names only its column. */
static df_status add_move(tree_reader *in, int column, int row, span word, int *node) {
    df_board board;
    df_tree_board(in->tree, *node, &board);
    int number = board.now.discs + 1;
    const char *name = df_column_name(column);
    switch (df_tree_add(in->tree, *node, column, node)) {
    case DF_OK:
        break;
    case DF_ERROR_GAME_OVER:
        return REFUSE(in, GAME_OVER, number, number - 1);
    case DF_ERROR_COLUMN_FULL:
        return REFUSE(in, COLUMN_FULL, number, name);
    case DF_ERROR_INPUT:
        return REFUSE(in, TREE_FULL, DF_MAX_TREE_MOVES);
    default:
        return REFUSE(in, NO_SUCH_LETTER, number, df_excerpt(word).text,
                      df_column_name(board.shape.width - 1));
    }
    int lands = in->tree->nodes[*node].cell.row + 1;
    return row < 0 || row == lands ? DF_OK
                                   : REFUSE(in, WRONG_ROW, number, name, *name, lands, *name, row);
}

/* It counts moves or pairs of them. Any other number may have been meant as columns. */
static df_status check_move_number(tree_reader *in, int node, int number) {
    df_board board;
    df_tree_board(in->tree, node, &board);
    int next = board.now.discs + 1;
    bool is_in_step = number == next || number == (next + 1) / 2;
    return is_in_step ? DF_OK : REFUSE(in, LABEL_OUT_OF_STEP, next, number);
}

/* Cells, letters or digits, after any move number such as "12." and without marks such as "!?". */
static df_status read_moves(tree_reader *in, int *node) {
    df_append_plain(&in->part, take_until(&in->rest, "[](){}\r\n"));
    span moves = buffer_span(&in->part);
    df_status status = DF_OK;
    while (status == DF_OK && (skip_any(&moves, " \t.,;!?"), !is_empty(moves))) {
        span word = moves;
        int number = take_number(&moves);
        if (number > 0 && number <= DF_MAX_CELLS && take_word(&moves, ".") &&
            !has_only(moves, ". \t")) {
            status = check_move_number(in, *node, number);
            continue;
        }
        moves = word;
        int first = lower_case(char_at(moves, 0));
        moves.at++;
        int column = is_digit(first) ? first - '1' : is_letter(first) ? first - 'a' : -1;
        int row = is_letter(first) ? take_number(&moves) : -1;
        status = add_move(in, column, row, take_until(&word, " \t"), node);
    }
    return status;
}

/* Reads the moves that go on from the node `from`, up to `closer`, or to the end if that is 0. */
static df_status read_line(tree_reader *in, int from, int closer, int depth) {
    const char *opening = in->part_start;
    int node = from;
    df_status status = DF_OK;
    while (status == DF_OK && (skip_any(&in->rest, " \t\r\n"), !is_empty(in->rest))) {
        int next = char_at(in->rest, 0);
        in->part_start = in->rest.at;
        buffer_clear(&in->part);
        if (is_at_tag(in->rest)) {
            status = read_tag(in);
        } else if (next == '{') {
            status = read_note(in, node);
        } else if (is_among(next, ")]}")) {
            in->rest.at++;
            return next == closer ? DF_OK : REFUSE(in, TREE_UNOPENED, next);
        } else if (!is_among(next, "([")) {
            status = read_moves(in, &node);
        } else if (node == from || depth == DF_MAX_CELLS) {
            status = node == from ? REFUSE(in, TREE_NO_MOVE_TO_VARY)
                                  : REFUSE(in, TREE_TOO_DEEP, DF_MAX_CELLS);
        } else {
            in->rest.at++;
            status =
                read_line(in, in->tree->nodes[node].parent, next == '(' ? ')' : ']', depth + 1);
        }
        status = in->part.failed ? DF_ERROR_MEMORY : status;
    }
    if (status == DF_OK && closer) {
        in->part_start = opening;
        return REFUSE(in, TREE_UNCLOSED, closer);
    }
    return status;
}

static df_status explain(tree_reader *in, df_status status, const char *text, df_error *error) {
    if (status == DF_ERROR_MEMORY) {
        REFUSE(in, NO_MEMORY);
    }
    df_error cause;
    df_message_to_error(&in->refusal, DF_FOR_PROGRAM, &cause);
    int line = 1 + count_char((span){text, in->part_start}, '\n');
    return df_refuse(error, status, "line %d: %s", line, cause.message);
}

df_status df_tree_read(const char *text, size_t size, df_tree **tree, df_error *error) {
    tree_reader in = {.rest = {text, text + size}, .part_start = text};
    df_board standard;
    df_board_reset(&standard, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED);
    df_status status = df_tree_new(&standard, &in.tree);
    status = status == DF_OK ? read_line(&in, DF_TREE_ROOT, 0, 0) : status;
    buffer_free(&in.part);
    if (status != DF_OK) {
        df_tree_free(in.tree);
    }
    *tree = status == DF_OK ? in.tree : NULL;
    return status == DF_OK ? DF_OK : explain(&in, status, text, error);
}
