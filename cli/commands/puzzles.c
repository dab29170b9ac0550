#include <stdlib.h>
#include <string.h>

#include "io/interrupt.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "json/position_json.h"

enum { COUNT, SEED };

enum {
    FORMAT_VERSION = 1,
    /* A kind is a theme at one difficulty. */
    KINDS = DF_THEME_ZUGZWANG * DF_MAX_DIFFICULTY,
    /* Not every kind occurs, so each may take more than an even share. */
    SHARES = 20,
    GAMES_PER_PUZZLE = 10,
    /* Early positions are costly to prove, so only some games offer one. */
    FIRST_DISCS = 8,
    LAST_EARLY_DISCS = 10,
    LATE_DISCS = 16,
    GAMES_PER_EARLY_POSITION = 16,
    /* Keeps a puzzle from being the continuation of another. */
    MOVES_BETWEEN_PUZZLES = 7,
};

static const option_spec options[] = {
    [COUNT] = {"count", .kind = OPTION_INTEGER, .value_name = "N", .help = "How many to make",
               .min = 1, .max = 100000, .fallback = "640"},
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "N",
              .help = "The same seed gives the same puzzles", .max = INT64_MAX, .fallback = "1"},
    {0},
};

typedef struct entry {
    df_puzzle puzzle;
    char moves[DF_MOVES_TEXT_SIZE];
    int rank; /* among those of its kind, in the order found */
} entry;

typedef struct collection {
    df_solver *solver;
    entry *entries;
    int count;
    int kind_limit;
    int kind_counts[KINDS];
} collection;

static int kind_of(const df_puzzle *puzzle) {
    return ((int)puzzle->theme - 1) * DF_MAX_DIFFICULTY + puzzle->difficulty - 1;
}

static bool is_new(const collection *found, const df_puzzle *puzzle) {
    for (int index = 0; index < found->count; index++) {
        if (strcmp(found->entries[index].puzzle.id, puzzle->id) == 0) {
            return false;
        }
    }
    return true;
}

static bool collect(collection *found, const df_board *board) {
    df_puzzle puzzle;
    df_make_puzzle(found->solver, board, NULL, &puzzle);
    if (puzzle.theme == DF_THEME_NONE ||
        found->kind_counts[kind_of(&puzzle)] == found->kind_limit || !is_new(found, &puzzle)) {
        return false;
    }
    entry *added = &found->entries[found->count++];
    *added = (entry){.puzzle = puzzle, .rank = found->kind_counts[kind_of(&puzzle)]++};
    df_write_position(board, DF_FORMAT_MOVES, NULL, added->moves, sizeof added->moves);
    return true;
}

/* Plays one game between bots of levels 2 to 4, and leaves the board empty again. */
static void search_game(collection *found, df_board *board, uint64_t seed, int game) {
    const int levels[] = {2 + game % 3, 2 + game / 3 % 3};
    int early = FIRST_DISCS + game / 9 % (LAST_EARLY_DISCS - FIRST_DISCS + 1);
    early = game % GAMES_PER_EARLY_POSITION == 0 ? early : -1;
    int next = 0;
    for (int discs = 0; !df_board_is_over(board); discs++) {
        if ((discs == early || discs >= LATE_DISCS) && discs >= next && collect(found, board)) {
            next = discs + MOVES_BETWEEN_PUZZLES;
        }
        df_choice choice;
        df_bot_move(NULL, board, levels[discs % 2], (seed << 24) + (uint64_t)game, NULL, &choice);
        df_board_play(board, choice.column);
    }
    df_board_reset(board, df_board_width(board), df_board_height(board), DF_RED);
}

/* One of each kind, then a second of each, and so on: any first part is as even as it can be. */
static int compare_entries(const void *first, const void *second) {
    const entry *one = first;
    const entry *other = second;
    return (one->rank - other->rank) * KINDS + kind_of(&one->puzzle) - kind_of(&other->puzzle);
}

static void print_puzzles(const invocation *call, const entry *entries, int count) {
    printf("dropfour-puzzles\t%d\t%dx%d\n", FORMAT_VERSION, call->width, call->height);
    printf("id\tmoves\ttheme\tdifficulty\tgoal\tanswer\tlength\n");
    for (const entry *each = entries; each < entries + count; each++) {
        const df_puzzle *puzzle = &each->puzzle;
        printf("%s\t%s\t%s\t%d\t%s\t%d\t%d\n", puzzle->id, each->moves,
               df_theme_name(puzzle->theme), puzzle->difficulty, df_outcome_name(puzzle->goal),
               puzzle->answer + 1, puzzle->length);
    }
}

static int run(const invocation *call) {
    int wanted = (int)call->own[COUNT].integer;
    engine opened = open_engine(call);
    df_board *board = new_board(call);
    collection found = {.solver = opened.solver, .kind_limit = wanted / SHARES + 1};
    size_t room = (size_t)wanted + KINDS * found.kind_limit + DF_MAX_CELLS;
    found.entries = allocated(calloc(room, sizeof(entry)));
    int games = GAMES_PER_PUZZLE * wanted;
    for (int game = 0; game < games || (game < 20 * games && found.count < wanted); game++) {
        /* Where some kinds are scarce, the common ones make up the number. */
        found.kind_limit += game >= games && game % 16 == 0;
        search_game(&found, board, (uint64_t)call->own[SEED].integer, game);
        show_status("%d games played, %d puzzles found", game + 1, found.count);
        if (interrupted()) {
            break;
        }
    }
    clear_status();
    qsort(found.entries, (size_t)found.count, sizeof(entry), compare_entries);
    print_puzzles(call, found.entries, found.count < wanted ? found.count : wanted);
    if (found.count < wanted) {
        report("found only %d of %d puzzles", found.count, wanted);
    }
    free(found.entries);
    df_board_free(board);
    close_engine(&opened);
    return found.count < wanted ? EXIT_REFUSED : EXIT_OK;
}

const command puzzles_command = {
    .name = "puzzles",
    .summary = "Make puzzles that have exactly one right move",
    .usage = "[--count N] [--seed N]",
    .description =
        "Searches games between bots, and prints a table with tabs, spread as evenly as\n"
        "it can be over themes and difficulties. None repeats another or its mirror.",
    .examples = (const char *const[]){"puzzles --count 40 --seed 7 > puzzles.tsv", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_SOLVER,
    .run = run,
};
