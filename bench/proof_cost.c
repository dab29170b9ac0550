/*
 * Estimates what it costs to prove the outcome of an empty board.
 *
 *     bench_proof_cost GAMES WxH...
 *
 * It samples jobs by going back through a bot's games, and notes at how many discs a job first
 * takes a thousand nodes, and at how many it first takes half a million. That growth is continued
 * to no discs for each game, and the estimate is the mean, as a proof's cost is that of its hardest
 * lines. docs/benchmarks.md says how far off it is on boards that are solved.
 */
#include <math.h>
#include <time.h>

#include "games.h"

enum { SHORT_JOB_NODES = 1 << 10, LONG_JOB_NODES = 1 << 19, PLAYER_LEVEL = 3 };

typedef struct tally {
    double short_job_discs;
    double long_job_discs;
    int long_jobs_at[DF_MAX_CELLS + 1]; /* by their discs */
    double nodes;
    double seconds;
} tally;

static void play_to_the_end(arena *field, int width, int height, uint64_t seed) {
    require(df_board_reset(field->board, width, height, DF_RED));
    while (!df_board_is_over(field->board)) {
        df_choice choice;
        require(df_bot_move(field->solver, field->board, PLAYER_LEVEL, seed, NULL, &choice));
        require(df_board_play(field->board, choice.column));
    }
}

/* Takes drops back until the outcome needs more than `nodes`, and returns the discs left. */
static int back_to_a_job_of(arena *field, uint64_t nodes) {
    df_request request = {.goal = DF_GOAL_OUTCOME, .nodes = nodes};
    df_verdict verdict;
    while (df_solve(field->solver, field->board, &request, &verdict) == DF_OK &&
           df_board_move_count(field->board) > 0) {
        require(df_board_undo(field->board));
    }
    return df_board_move_count(field->board);
}

static void estimate(arena *field, int width, int height) {
    tally sums = {0};
    for (int game = 0; game < field->games; game++) {
        play_to_the_end(field, width, height, (uint64_t)game);
        uint64_t nodes_before = df_solver_nodes(field->solver);
        clock_t began = clock();
        sums.short_job_discs += back_to_a_job_of(field, SHORT_JOB_NODES);
        int discs = back_to_a_job_of(field, LONG_JOB_NODES);
        sums.long_job_discs += discs;
        sums.long_jobs_at[discs]++;
        sums.seconds += (double)(clock() - began) / CLOCKS_PER_SEC;
        sums.nodes += (double)(df_solver_nodes(field->solver) - nodes_before);
    }
    double growth = pow((double)LONG_JOB_NODES / SHORT_JOB_NODES,
                        field->games / (sums.short_job_discs - sums.long_job_discs));
    double nodes = 0;
    for (int discs = 0; discs <= width * height; discs++) {
        nodes += LONG_JOB_NODES * pow(growth, discs) * sums.long_jobs_at[discs] / field->games;
    }
    printf("%dx%d: long jobs at %.1f discs, %.2f times the nodes for each disc fewer: "
           "%.1e nodes, %.2g core-hours\n",
           width, height, sums.long_job_discs / field->games, growth, nodes,
           nodes * sums.seconds / sums.nodes / 3600);
    fflush(stdout);
}

int main(int count, char **words) {
    arena field = open_arena(count > 1 ? 2 : 1, words);
    df_solver_set_book(field.solver, NULL);
    for (int each = 2; each < count; each++) {
        int width;
        int height;
        require(df_read_size(words[each], &width, &height));
        estimate(&field, width, height);
    }
    close_arena(&field);
    return EXIT_SUCCESS;
}
