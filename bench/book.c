/* Times a probe of the built-in book, and all seven columns at every position of seeded games. */
#include <time.h>

#include "games.h"

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

typedef struct timings {
    double *ms;
    size_t count;
} timings;

static int compare_times(const void *left, const void *right) {
    double one = *(const double *)left;
    double other = *(const double *)right;
    return (one > other) - (one < other);
}

static void print_timings(const char *name, timings *all) {
    qsort(all->ms, all->count, sizeof *all->ms, compare_times);
    printf("%s, %zu positions: median %.3f ms, 99th percentile %.3f ms, slowest %.3f ms\n", name,
           all->count, all->ms[all->count / 2], all->ms[all->count * 99 / 100],
           all->ms[all->count - 1]);
    free(all->ms);
}

static timings new_timings(int games) {
    timings made = {.ms = calloc((size_t)games * DF_MAX_CELLS, sizeof *made.ms)};
    require(made.ms ? DF_OK : DF_ERROR_MEMORY);
    return made;
}

/* Goes through the game just played, with a table that has forgotten the players' searches. */
static void time_game(arena *field, const df_book *book, timings *probes, timings *analyses) {
    df_board *replay = NULL;
    require(df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &replay));
    df_solver_clear(field->solver);
    for (int move = 0; move < df_board_move_count(field->board); move++) {
        int score = 0;
        double start = now_ms();
        if (df_book_score(book, replay, &score)) {
            probes->ms[probes->count++] = now_ms() - start;
        }
        df_analysis analysis;
        start = now_ms();
        require(df_analyze(field->solver, replay, NULL, &analysis));
        analyses->ms[analyses->count++] = now_ms() - start;
        require(df_board_play(replay, df_board_move(field->board, move)));
    }
    df_board_free(replay);
}

int main(int count, char **words) {
    df_book *book = NULL;
    df_error error;
    if (df_book_open_builtin(&book, &error) != DF_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    arena field = open_arena(count, words);
    timings probes = new_timings(field.games);
    timings analyses = new_timings(field.games);
    for (int game = 0; game < field.games; game++) {
        play_game(&field, DF_MIN_LEVEL + game % DF_PERFECT_LEVEL,
                  DF_MIN_LEVEL + game / DF_PERFECT_LEVEL % DF_PERFECT_LEVEL, DF_RED,
                  (uint64_t)game);
        time_game(&field, book, &probes, &analyses);
    }
    printf("%d games between every pair of levels, one thread\n", field.games);
    print_timings("One score from the book", &probes);
    print_timings("All seven columns", &analyses);
    close_arena(&field);
    df_book_free(book);
    return EXIT_SUCCESS;
}
