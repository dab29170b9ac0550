#include "io/platform.h"
#include "io/typed_line.h"
#include "ugi/position.h"
#include "ugi/settings.h"
#include "ugi/thinker.h"
#include "ugi/words.h"

static const option_spec options[] = {
    {"level", .kind = OPTION_INTEGER, .value_name = "N",
     .help = "From 1, a beginner, to 6, perfect", .min = DF_MIN_LEVEL, .max = DF_PERFECT_LEVEL,
     .fallback = "6"},
    {0},
};

typedef struct session {
    settings chosen;
    thinker *mind;
    df_board *board;
    bool has_position; /* false after a refused one, so that no answer is about the wrong game */
} session;

static void clear_board(session *state) {
    df_board_reset(state->board, state->chosen.width, state->chosen.height, DF_RED);
    state->has_position = true;
}

static void introduce(const session *state) {
    say("id name dropfour %s", df_version());
    say("id author the dropfour project");
    list_options(&state->chosen);
    say("ugiok");
}

static void update_solver(session *state) {
    if (solver_is_outdated(&state->chosen)) {
        thinker_await_rest(state->mind);
        replace_solver(&state->chosen);
    }
}

/* Waiting here for a search would leave a following `stop` unread, so the next `go` catches up. */
static void configure(session *state, char *rest) {
    settings before = state->chosen;
    thinker_stop_infinite(state->mind);
    set_option(&state->chosen, rest);
    if (!thinker_owes_move(state->mind)) {
        update_solver(state);
    }
    if (state->chosen.width != before.width || state->chosen.height != before.height) {
        clear_board(state);
    }
}

static void go(session *state, char *rest) {
    thinker_await_move(state->mind);
    double started = seconds_now();
    update_solver(state);
    const int64_t *spins = state->chosen.spins;
    assignment task = {.solver = state->chosen.opened.solver,
                       .level = (int)spins[LEVEL],
                       .seed = spins[SEED] ? (uint64_t)spins[SEED] : fresh_seed(),
                       .started = started};
    if (!state->has_position || df_board_is_over(state->board)) {
        complain("%s", state->has_position ? "the game is over" : "the position was refused");
        say("bestmove none");
        return;
    }
    task.plan = read_go_command(rest, state->board, (double)spins[MOVE_OVERHEAD] / 1000);
    thinker_go(state->mind, state->board, &task);
}

static const char *response_to(const session *state, const char *question) {
    static const char *const results[] = {"draw", "p1win", "p2win"};
    const df_board *board = state->board;
    if (!state->has_position) {
        complain("the position was refused");
        /* A manager plays on until it hears this, and takes `none` for a move. */
        return is_word(question, "gameover") ? "true" : "none";
    }
    if (is_word(question, "p1turn")) {
        return df_board_to_move(board) == DF_RED ? "true" : "false";
    }
    if (is_word(question, "gameover")) {
        return df_board_is_over(board) ? "true" : "false";
    }
    if (is_word(question, "result")) {
        return df_board_is_over(board) ? results[df_board_winner(board)] : "none";
    }
    complain("query takes p1turn, gameover or result, not '%s'", question);
    return "none";
}

/* False on `quit`. */
static bool obey(session *state, char *line) {
    const char *name = next_word(&line);
    if (is_word(name, "ugi")) {
        introduce(state);
    } else if (is_word(name, "isready")) {
        say("readyok");
    } else if (is_word(name, "setoption")) {
        configure(state, line);
    } else if (is_word(name, "uginewgame")) {
        clear_board(state);
    } else if (is_word(name, "position")) {
        state->has_position =
            read_position_command(line, state->chosen.width, state->chosen.height, state->board);
    } else if (is_word(name, "go")) {
        go(state, line);
    } else if (is_word(name, "stop")) {
        thinker_stop(state->mind);
    } else if (is_word(name, "query")) {
        say("response %s", response_to(state, next_word(&line)));
    } else if (*name && !is_word(name, "quit")) {
        complain("there is no command '%.40s'", name);
    }
    return !is_word(name, "quit");
}

static int run(const invocation *call) {
    session state = {.chosen = open_settings(call, (int)call->own[0].integer),
                     .mind = thinker_new(call),
                     .board = new_board(call),
                     .has_position = true};
    text buffer = {0};
    bool going_on = true;
    for (char *line; going_on && (line = read_typed_line(&buffer));) {
        going_on = obey(&state, line);
    }
    if (going_on) {
        thinker_await_move(state.mind); /* a script's last search runs to its end */
    }
    text_free(&buffer);
    thinker_free(state.mind);
    df_board_free(state.board);
    close_settings(&state.chosen);
    return EXIT_OK;
}

const command ugi_command = {
    .name = "ugi",
    .summary = "Play under a tournament manager, by the Universal Game Interface",
    .usage = "[--level 1..6]",
    .description =
        "Commands come on standard input. A move is a column number from 1. The options\n"
        "here are defaults that setoption can change; the search takes one thread unless\n"
        "it is given more.",
    .examples = (const char *const[]){"ugi", "ugi --level 4 --size 8x8", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_SOLVER,
    .run = run,
};
