/* From a board without history to a game, or to the reason why there is none. */
#include "board/order.h"
#include "notation/picture.h"

typedef struct puzzle {
    geometry shape;
    bitboard discs[3]; /* by df_color */
    bitboard occupied;
    df_color winner;
    df_diagnosis *diagnosis;
    df_message *refusal;
} puzzle;

/* Records the fault at the lowest-numbered of these cells, if there is one, and names it. */
static const char *blame(const puzzle *task, df_fault fault, bitboard cells) {
    task->diagnosis->fault = fault;
    if (cells) {
        task->diagnosis->cell = first_cell(&task->shape, cells);
    }
    return df_cell_name(task->diagnosis->cell);
}

static bitboard first_cells_of_fours(const puzzle *task, df_color color) {
    bitboard starts = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        starts |= four_starts(task->discs[color], direction_shift(&task->shape, direction));
    }
    return starts;
}

static df_status check_gravity(const puzzle *task) {
    bitboard floating = task->occupied & ~(task->occupied << 1 | task->shape.bottom_row);
    if (!floating) {
        return DF_OK;
    }
    bitboard top_row = task->shape.bottom_row << (task->shape.height - 1);
    bool hangs_from_top = !(task->occupied & ~(task->occupied >> 1 | top_row));
    return df_say(task->refusal, hangs_from_top ? SAY_UPSIDE_DOWN : SAY_FLOATING,
                  blame(task, DF_FAULT_FLOATING, floating));
}

/* The top discs without which the winner has no four. */
static bitboard possible_last_discs(const puzzle *task) {
    bitboard own = task->discs[task->winner];
    bitboard found = 0;
    for (bitboard tops = own & ~(task->occupied >> 1); tops; tops &= tops - 1) {
        bitboard top = tops & -tops;
        found |= has_four(&task->shape, own ^ top) ? 0 : top;
    }
    return found;
}

static df_status check_wins(puzzle *task, int red_lead) {
    bitboard red = first_cells_of_fours(task, DF_RED);
    bitboard gold = first_cells_of_fours(task, DF_GOLD);
    if (red && gold) {
        return df_say(task->refusal, SAY_TWO_WINNERS, df_cell_name(first_cell(&task->shape, red)),
                      blame(task, DF_FAULT_TWO_WINNERS, gold));
    }
    task->winner = red ? DF_RED : gold ? DF_GOLD : DF_NO_COLOR;
    bool loser_moved_last = red ? red_lead < 0 : red_lead > 0;
    if (task->winner && (loser_moved_last || !possible_last_discs(task))) {
        return df_say(task->refusal, SAY_PLAY_AFTER_WIN, df_color_name(task->winner),
                      blame(task, DF_FAULT_PLAY_AFTER_WIN, red | gold));
    }
    return DF_OK;
}

/* `last` is the cell of a winning disc, or no cell. */
static df_status find_game_ending_on(const puzzle *task, df_color first, bitboard last,
                                     df_board *board) {
    const geometry *shape = &task->shape;
    stacks columns = {.width = shape->width};
    for (int i = 0; i < shape->width; i++) {
        columns.heights[i] = __builtin_popcount(column_bits(shape, task->occupied ^ last, i));
        columns.second_player[i] = column_bits(shape, task->discs[other_color(first)], i);
    }
    uint8_t moves[DF_MAX_CELLS] = {0};
    int count = count_cells(task->occupied);
    if (last) {
        moves[count - 1] = (uint8_t)first_cell(shape, last).column;
    }
    df_status status = df_find_order(&columns, moves);
    if (status == DF_OK) {
        df_board_reset(board, shape->width, shape->height, first);
        for (int i = 0; i < count; i++) {
            df_board_play(board, moves[i]);
        }
    }
    return status;
}

/* With the winning disc set aside no four is left, so any order of the rest is a legal game. */
static df_status find_game(const puzzle *task, df_color first, df_board *board) {
    int lead = count_cells(task->discs[first]) - count_cells(task->discs[other_color(first)]);
    if (lead < 0 || (task->winner && (task->winner == first) != (lead == 1))) {
        return DF_ERROR_INPUT;
    }
    if (!task->winner) {
        return find_game_ending_on(task, first, 0, board);
    }
    df_status result = DF_ERROR_INPUT;
    for (bitboard last = possible_last_discs(task); last && result != DF_OK; last &= last - 1) {
        df_status status = find_game_ending_on(task, first, last & -last, board);
        result = status == DF_ERROR_INPUT ? result : status;
    }
    return result;
}

static df_status choose_game(const puzzle *task, df_color first, df_board *board) {
    df_color preferred = first ? first : DF_RED;
    df_status status = find_game(task, preferred, board);
    df_status other_status = DF_ERROR_INPUT;
    df_board other;
    if (status == DF_ERROR_INPUT || (status == DF_OK && !first)) {
        other_status = find_game(task, other_color(preferred), &other);
    }
    if (status == DF_OK) {
        task->diagnosis->first_assumed = other_status != DF_ERROR_INPUT;
        return DF_OK;
    }
    if (other_status == DF_OK && !first) {
        *board = other;
        return DF_OK;
    }
    if (other_status == DF_OK) {
        blame(task, DF_FAULT_WRONG_FIRST, 0);
        return df_say(task->refusal, SAY_WRONG_FIRST, df_color_name(first),
                      df_color_name(other_color(first)));
    }
    status = status == DF_ERROR_INPUT && !first ? other_status : status;
    blame(task, status == DF_ERROR_INPUT ? DF_FAULT_UNREACHABLE : DF_FAULT_UNDECIDED, 0);
    return df_say(task->refusal, status == DF_ERROR_INPUT    ? SAY_UNREACHABLE
                                 : status == DF_ERROR_MEMORY ? SAY_NO_MEMORY
                                                             : SAY_UNDECIDED);
}

df_status df_reconstruct(df_board *board, int width, int height, const uint8_t *cells,
                         df_color first, df_diagnosis *diagnosis, df_message *refusal) {
    *diagnosis = (df_diagnosis){.cell = {-1, -1}};
    if (!size_is_supported(width, height)) {
        return df_say(refusal, SAY_BOARD_OUT_OF_RANGE, width, height);
    }
    puzzle task = {.shape = geometry_of(width, height), .diagnosis = diagnosis, .refusal = refusal};
    for (int i = 0; i < width * height; i++) {
        if (cells[i] > DF_GOLD || (unsigned)first > DF_GOLD) {
            return df_say(refusal, SAY_NOT_A_COLOR);
        }
        task.discs[cells[i]] |= cell_bit(&task.shape, i % width, i / width);
    }
    task.occupied = task.discs[DF_RED] | task.discs[DF_GOLD];
    int red = count_cells(task.discs[DF_RED]);
    int gold = count_cells(task.discs[DF_GOLD]);
    df_status status = check_gravity(&task);
    if (status == DF_OK && (red > gold + 1 || gold > red + 1)) {
        blame(&task, DF_FAULT_COUNTS, 0);
        return df_say(refusal, red == 1 ? SAY_COUNTS_ONE_RED : SAY_COUNTS, red, gold);
    }
    if (status == DF_OK) {
        status = check_wins(&task, red - gold);
    }
    return status == DF_OK ? choose_game(&task, first, board) : status;
}

df_status df_board_from_cells(df_board *board, int width, int height, const uint8_t *cells,
                              df_color first, df_diagnosis *diagnosis, df_error *error) {
    df_diagnosis unwanted;
    df_message refusal;
    df_status status = df_reconstruct(board, width, height, cells, first,
                                      diagnosis ? diagnosis : &unwanted, &refusal);
    return status == DF_OK ? status : df_message_to_error(&refusal, DF_FOR_PROGRAM, error);
}
