/* Each level of the bot against the one below, each beginning half of the games. */
#include "games.h"

static const double TARGET_PERCENT = 65;

int main(int count, char **words) {
    arena field = open_arena(count, words);
    bool on_target = true;
    printf("Bot tournament: %d games a pair, from %d discs; the target is %.0f%%\n", field.games,
           field.opening_discs, TARGET_PERCENT);
    printf("%-8s %5s %5s %5s %7s\n", "Levels", "Won", "Drawn", "Lost", "Score");
    for (int level = DF_MIN_LEVEL + 1; level <= DF_PERFECT_LEVEL; level++) {
        int results[DF_GOLD + 1] = {0};
        for (int game = 0; game < field.games; game++) {
            play_game(&field, level, level - 1, game % 2 ? DF_GOLD : DF_RED, (uint64_t)game / 2);
            results[df_board_winner(field.board)]++;
        }
        double percent = (100.0 * results[DF_RED] + 50.0 * results[DF_NO_COLOR]) / field.games;
        printf("%d v %-4d %5d %5d %5d %6.1f%%\n", level, level - 1, results[DF_RED],
               results[DF_NO_COLOR], results[DF_GOLD], percent);
        fflush(stdout);
        on_target &= percent >= TARGET_PERCENT;
    }
    close_arena(&field);
    return on_target ? EXIT_SUCCESS : EXIT_FAILURE;
}
