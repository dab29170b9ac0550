/* The terminal game's loop. It searches in short slices, and reads keys between them. */
#include <ctype.h>
#include <string.h>

#include "io/output.h"
#include "jobs/engine.h"
#include "play/play.h"
#include "play/screen.h"

enum { MAX_WAITING = 16, FIRST_FRAME_MILLISECONDS = 70 };

static const double VERDICT_SLICE_SECONDS = 0.03;
static const double CHOICE_SLICE_SECONDS = 0.15;
/* A board that cannot be solved must not keep every core busy for ever. */
static const double VERDICT_SECONDS = 60;

typedef struct session {
    sitting *game;
    scene shown;
    text painted;
    text message;
    bool wants_verdicts;
    bool wants_hint;
    int key_to_confirm;
    int waiting[MAX_WAITING]; /* columns chosen during the bot's turn */
    int waiting_count;
    df_analysis analysis;
    double verdict_time; /* spent on this position */
    double choice_time;
} session;

static void repaint(session *state) {
    text frame = {0};
    state->shown.message = state->message.length ? state->message.bytes : "";
    draw_scene(&frame, &state->shown, terminal_size());
    if (!state->painted.length || strcmp(frame.bytes, state->painted.bytes) != 0) {
        print_text(&frame);
        flush_output();
    }
    text_free(&state->painted);
    state->painted = frame;
}

/* Drops all that was about the last position. */
static void start_turn(session *state) {
    state->shown.hint = NOWHERE;
    state->shown.verdicts = NULL;
    state->shown.verdicts_are_final = false;
    state->wants_hint = false;
    state->verdict_time = state->choice_time = 0;
}

/* The disc gathers speed. A key in hand skips the fall. */
static void show_fall(session *state, int column) {
    const df_board *board = state->game->board;
    int top = df_board_height(board) - 1;
    for (int row = top; row >= df_board_column_height(board, column); row--) {
        state->shown.falling_row = row;
        repaint(state);
        if (key_arrives(2 * FIRST_FRAME_MILLISECONDS / (2 + top - row))) {
            break;
        }
    }
    state->shown.falling_row = NOWHERE;
}

static void drop(session *state, int column) {
    df_status status = drop_disc(state->game, column);
    if (status != DF_OK) {
        describe_refused_drop(&state->message, status, column);
        state->waiting_count = 0;
        return;
    }
    start_turn(state);
    show_fall(state, column);
    state->waiting_count = df_board_is_over(state->game->board) ? 0 : state->waiting_count;
}

/* One slice of the bot's move or of a hint. True once the choice stands. */
static bool choose(session *state, df_choice *choice) {
    const sitting *game = state->game;
    df_request request = {.seconds = CHOICE_SLICE_SECONDS};
    double started = seconds_now();
    df_status status = is_bots_turn(game)
                           ? df_bot_move(state->game->solver, game->board, game->level, game->seed,
                                         &request, choice)
                           : df_hint(state->game->solver, game->board, &request, choice);
    state->choice_time += seconds_now() - started;
    double limit = thinking_seconds(game);
    return status != DF_LIMIT_REACHED || (limit > 0 && state->choice_time >= limit);
}

static void prove_verdicts(session *state) {
    double started = seconds_now();
    df_status status =
        df_analyze(state->game->solver, state->game->board,
                   &(df_request){.seconds = VERDICT_SLICE_SECONDS}, &state->analysis);
    state->verdict_time += seconds_now() - started;
    double limit = state->game->time_limit > 0 ? state->game->time_limit : VERDICT_SECONDS;
    state->shown.verdicts = &state->analysis;
    state->shown.verdicts_are_final = status != DF_LIMIT_REACHED || state->verdict_time >= limit;
}

/* Does a slice of the most urgent work. False if there is none. */
static bool work(session *state) {
    df_choice choice;
    if (df_board_is_over(state->game->board)) {
        return false;
    }
    if (is_bots_turn(state->game)) {
        if (choose(state, &choice)) {
            drop(state, choice.column);
        }
    } else if (state->waiting_count > 0) {
        int column = state->waiting[0];
        memmove(state->waiting, state->waiting + 1, --state->waiting_count * sizeof(int));
        drop(state, column);
    } else if (state->wants_hint) {
        text_clear(&state->message);
        state->wants_hint = !choose(state, &choice);
        if (state->wants_hint) {
            text_append(&state->message, "Looking for the best move...");
        } else {
            state->shown.hint = state->shown.cursor = choice.column;
            describe_hint(&state->message, state->game->board, &choice);
        }
    } else if (state->wants_verdicts && !state->shown.verdicts_are_final) {
        prove_verdicts(state);
    } else {
        return false;
    }
    return true;
}

static void choose_column(session *state, int column) {
    state->shown.cursor = column;
    if (!is_bots_turn(state->game) && state->waiting_count == 0) {
        drop(state, column);
    } else if (state->waiting_count < MAX_WAITING) {
        state->waiting[state->waiting_count++] = column;
    }
}

/* What cannot be undone takes the same key twice. */
static bool is_confirmed(session *state, int key, int last_key, const char *loss) {
    if (key != last_key) {
        state->key_to_confirm = key;
        text_format(&state->message, "Press %c again to %s.", key, loss);
    }
    return key == last_key;
}

static bool is_under_way(const sitting *game) {
    return !df_board_is_over(game->board) &&
           df_board_move_count(game->board) > df_board_move_count(game->start);
}

/* The keys that change the game or the opponent. False if nothing changed. */
static bool change_sitting(session *state, int key, int last_key) {
    sitting *game = state->game;
    if (key == 'u' || key == 'r') {
        bool done = key == 'u' ? undo_turn(game) : redo_turn(game);
        text_append(&state->message, done         ? ""
                                     : key == 'u' ? "Nothing to undo."
                                                  : "Nothing to redo.");
        return done;
    }
    if (key == 'n' &&
        (!is_under_way(game) || is_confirmed(state, key, last_key, "give up this game"))) {
        next_game(game);
    } else if (key == 'm') {
        game->against_bot = !game->against_bot;
    } else if ((key == '+' || key == '=') && game->against_bot) {
        game->level += game->level < DF_PERFECT_LEVEL;
    } else if (key == '-' && game->against_bot) {
        game->level -= game->level > DF_MIN_LEVEL;
    } else {
        return false;
    }
    return true;
}

static int column_of_key(int key) {
    if (key >= '0' && key <= '9') {
        return key == '0' ? 9 : key - '1';
    }
    return key >= 'a' && key <= 'z' ? key - 'a' : DF_MAX_SIDE;
}

static void press(session *state, int key) {
    int width = df_board_width(state->game->board);
    int last_key = state->key_to_confirm;
    state->key_to_confirm = KEY_NONE;
    text_clear(&state->message);
    if (column_of_key(key) < width) {
        choose_column(state, column_of_key(key));
    } else if (key == '\n' || key == '\r' || key == ' ' || key == KEY_DOWN) {
        choose_column(state, state->shown.cursor);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        state->shown.cursor = (state->shown.cursor + (key == KEY_LEFT ? width - 1 : 1)) % width;
    } else if (key == '?' || key == 'h') {
        state->wants_hint = !is_bots_turn(state->game);
    } else if (key == 'v') {
        state->wants_verdicts = !state->wants_verdicts;
        state->shown.verdicts = NULL;
        state->shown.verdicts_are_final = false;
    } else if (key == 's' && is_confirmed(state, key, last_key, "reset the series")) {
        reset_series(state->game);
    } else if (change_sitting(state, key, last_key)) {
        state->waiting_count = 0;
        start_turn(state);
    }
}

void play_on_screen(sitting *game, bool verdicts) {
    session state = {.game = game,
                     .shown = {.game = game,
                               .cursor = (df_board_width(game->board) - 1) / 2,
                               .hint = NOWHERE,
                               .falling_row = NOWHERE,
                               .color = use_color()},
                     .wants_verdicts = verdicts,
                     .key_to_confirm = KEY_NONE};
    for (int key = KEY_NONE; key != 'q' && key != KEY_END_OF_INPUT;) {
        if (key == KEY_REDRAW) {
            text_clear(&state.painted);
        } else if (key != KEY_NONE) {
            press(&state, key);
        }
        bool busy = work(&state);
        repaint(&state);
        key = read_key(busy ? 0 : -1);
        key = key < KEY_NONE ? tolower(key) : key;
    }
    text_free(&state.painted);
    text_free(&state.message);
}
