/* Reviews games between levels 2 to 4: how long it takes, and which reasons the mistakes get. */
#include <time.h>

#include "games.h"

enum { MAX_CODES = 64 };

static const double TARGET_PERCENT = 80;

typedef struct tally {
    int mistakes;
    int distant;
    int by_code[MAX_CODES];
} tally;

/* In processor time, from an empty table, as a user's first review would be. */
static double review_game(arena *field, tally *total) {
    df_solver_clear(field->solver);
    clock_t start = clock();
    for (int index = field->opening_discs; index < df_board_move_count(field->board); index++) {
        df_move_review move;
        require(df_review_move(field->solver, field->board, index, NULL, &move));
        total->mistakes += move.mistake;
        total->by_code[move.reason.code] += move.mistake && !move.reason.distant;
        total->distant += move.reason.distant;
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int compare_times(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static double print_share(const char *name, int count, const tally *total) {
    double percent = total->mistakes ? 100.0 * count / total->mistakes : 0;
    printf("%-42s %5d %5.1f%%\n", name, count, percent);
    return percent;
}

int main(int count, char **words) {
    arena field = open_arena(count, words);
    tally total = {0};
    double *times = calloc((size_t)field.games, sizeof *times);
    require(times ? DF_OK : DF_ERROR_MEMORY);
    for (int game = 0; game < field.games; game++) {
        play_game(&field, 2 + game % 3, 2 + game / 3 % 3, DF_RED, (uint64_t)game);
        times[game] = review_game(&field, &total);
    }
    qsort(times, (size_t)field.games, sizeof *times, compare_times);
    printf("Review of %d games from %d discs, on one thread: median %.3f s, slowest %.3f s\n",
           field.games, field.opening_discs, times[field.games / 2], times[field.games - 1]);
    printf("Reasons for %d mistakes; the target is %.0f%% specific\n", total.mistakes,
           TARGET_PERCENT);
    for (df_reason_code code = DF_REASON_LINE; df_reason_name(code); code++) {
        if (total.by_code[code]) {
            print_share(df_reason_name(code), total.by_code[code], &total);
        }
    }
    /* Almost any long line ends in some zugzwang, so a distant one does not count. */
    print_share("Zugzwang on a threat made later", total.distant, &total);
    int specific = total.mistakes - total.by_code[DF_REASON_LINE] - total.distant;
    double percent = print_share("Specific", specific, &total);
    free(times);
    close_arena(&field);
    return percent >= TARGET_PERCENT ? EXIT_SUCCESS : EXIT_FAILURE;
}
