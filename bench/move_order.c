/* Times df_board_from_cells on seeded random boards and their near misses: move_order [COUNT]. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "board/board.h"
#include "board/random.h"
#include "dropfour.h"

typedef struct tally {
    int boards;
    int refused;
    int undecided;
    double total;
    double worst;
} tally;

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Winning moves are mostly taken back, so that crowded boards are as common as sparse ones. */
static void play_random_game(df_board *board, uint64_t *seed) {
    int discs = 1 + random_below(seed, board->shape.cells);
    for (int tries = 0; tries < 1000 && board->now.discs < discs; tries++) {
        df_board_play(board, random_below(seed, board->shape.width));
        if (df_board_winner(board) && board->now.discs < discs) {
            df_board_undo(board);
        }
    }
}

static void time_board(const geometry *shape, const uint8_t *cells, tally *sum) {
    df_board found;
    double started = cpu_milliseconds();
    df_status status =
        df_board_from_cells(&found, shape->width, shape->height, cells, DF_NO_COLOR, NULL, NULL);
    double spent = cpu_milliseconds() - started;
    sum->boards++;
    sum->refused += status == DF_ERROR_INPUT;
    sum->undecided += status == DF_LIMIT_REACHED;
    sum->total += spent;
    sum->worst = spent > sum->worst ? spent : sum->worst;
}

/* A near miss swaps a red disc and a gold one. */
static void swap_two_discs(uint8_t *cells, int count, uint64_t *seed) {
    for (int tries = 0; tries < 1000; tries++) {
        int one = random_below(seed, count);
        int other = random_below(seed, count);
        if (cells[one] == DF_RED && cells[other] == DF_GOLD) {
            cells[one] = DF_GOLD;
            cells[other] = DF_RED;
            return;
        }
    }
}

static void print_tally(const char *kind, int width, int height, const tally *sum) {
    printf("%dx%d %s: %d boards, %d refused, %d undecided, mean %.4f ms, worst %.2f ms\n", width,
           height, kind, sum->boards, sum->refused, sum->undecided, sum->total / sum->boards,
           sum->worst);
}

static bool time_size(int width, int height, long count) {
    uint64_t seed = 1;
    tally reachable = {0};
    tally near = {0};
    for (long i = 0; i < count; i++) {
        df_board board;
        uint8_t cells[DF_MAX_CELLS] = {0};
        df_board_reset(&board, width, height, DF_RED);
        play_random_game(&board, &seed);
        for (int cell = 0; cell < width * height; cell++) {
            cells[cell] = (uint8_t)df_board_cell(&board, cell % width, cell / width);
        }
        time_board(&board.shape, cells, &reachable);
        swap_two_discs(cells, width * height, &seed);
        time_board(&board.shape, cells, &near);
    }
    print_tally("reachable", width, height, &reachable);
    print_tally("near misses", width, height, &near);
    return !reachable.refused && !reachable.undecided;
}

int main(int count, char **words) {
    long boards = count > 1 ? strtol(words[1], NULL, 10) : 100000;
    bool found_all = time_size(7, 6, boards);
    found_all &= time_size(9, 7, boards);
    found_all &= time_size(10, 10, boards);
    return found_all ? EXIT_SUCCESS : EXIT_FAILURE;
}
