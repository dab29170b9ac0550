#include "play/play.h"

#include <signal.h>

#include "io/drawing.h"
#include "io/output.h"
#include "io/platform.h"
#include "jobs/engine.h"
#include "play/terminal.h"

enum { MODE, LEVEL, SEED, NO_VERDICTS, PLAIN };
enum { AGAINST_BOT = 0 }; /* among the modes */

static const option_spec options[] = {
    [MODE] = {"mode", .kind = OPTION_CHOICE, .value_name = "MODE", .help = "Who plays",
              .choices = (const char *const[]){"bot", "two-players", NULL}, .fallback = "bot"},
    [LEVEL] = {"level", .kind = OPTION_INTEGER, .value_name = "N",
               .help = "The bot's level, from 1, a beginner, to 6, perfect", .min = DF_MIN_LEVEL,
               .max = DF_PERFECT_LEVEL, .fallback = "2"},
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "N",
              .help = "Make the bot repeat its choices", .max = INT64_MAX},
    [NO_VERDICTS] = {"no-verdicts", .help = "Start with the columns' verdicts hidden"},
    [PLAIN] = {"plain", .help = "Use plain lines even on a terminal"},
    {0},
};

static df_board *read_start(const invocation *call) {
    df_board *start = new_board(call);
    df_error error;
    if (call->argument_count > 0 &&
        df_read_position(call->arguments[0], &call->reading, start, &error) != DF_OK) {
        fail("%s", error.message);
    }
    if (df_board_is_over(start)) {
        fail("%s", df_status_text(DF_ERROR_GAME_OVER));
    }
    return start;
}

/* The screen is gone, so leave what is needed to review the game or to play on. */
static void print_farewell(const sitting *game) {
    text out = {0};
    if (df_board_move_count(game->board) > 0) {
        text_append(&out, "Moves: ");
        text_append_position(&out, game->board, DF_FORMAT_MOVES, NULL);
        int width = df_board_width(game->board);
        int height = df_board_height(game->board);
        if (width != DF_STANDARD_WIDTH || height != DF_STANDARD_HEIGHT) {
            text_format(&out, " --size %dx%d", width, height);
        }
        text_append(&out, df_board_first(game->board) == DF_GOLD ? " --first gold\n" : "\n");
    }
    describe_series(&out, game, use_color());
    text_append(&out, current_series(game) ? "\n" : "");
    print_text(&out);
    text_free(&out);
}

static int run(const invocation *call) {
    const option_value *own = call->own;
    sitting game = {.against_bot = own[MODE].integer == AGAINST_BOT,
                    .level = (int)own[LEVEL].integer,
                    .seed = own[SEED].given ? (uint64_t)own[SEED].integer : fresh_seed(),
                    .time_limit = call->time_limit};
    open_sitting(&game, read_start(call));
    engine opened = open_engine(call);
    game.solver = opened.solver;
    signal(SIGINT, SIG_DFL); /* Ctrl-C leaves the game at once */
    int status = EXIT_OK;
    if (!own[PLAIN].given && enter_terminal()) {
        play_on_screen(&game, !own[NO_VERDICTS].given);
        leave_terminal();
        print_farewell(&game);
    } else {
        status = play_by_lines(&game, !own[NO_VERDICTS].given);
    }
    close_engine(&opened);
    close_sitting(&game);
    return status;
}

const command play_command = {
    .name = "play",
    .summary = "Play in the terminal, against the bot or a friend",
    .usage = "[POSITION] [--mode bot|two-players] [--level 1..6]",
    .description =
        "Drop a disc with the arrow keys and Enter, or with a column's letter or number;\n"
        "the screen lists the other keys. Through a pipe the game takes a move or command\n"
        "a line. From a POSITION you have the side to move, and no series is scored.",
    .examples = (const char *const[]){"play", "play --level 6 --first gold",
                                      "play --mode two-players --size 8x7 --no-verdicts", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_FIRST | TAKES_SOLVER | TAKES_TIME_LIMIT,
    .max_arguments = 1,
    .run = run,
};
