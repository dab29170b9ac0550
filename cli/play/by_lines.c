/* The game as plain lines, for pipes, simple terminals and screen readers. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "args/command.h"
#include "io/drawing.h"
#include "io/output.h"
#include "io/typed_line.h"
#include "play/play.h"

/* Here the player waits for the verdicts, so they get little time. */
static const double VERDICT_SECONDS = 2;

static const char HELP[] =
    "Type a column's letter or number, or: hint, undo, redo, next, verdicts, mode, level N, reset, "
    "quit.\n";

typedef struct session {
    sitting *game;
    bool verdicts;
    text out;
} session;

static void send_text(session *state) {
    print_text(&state->out);
    flush_output();
    text_clear(&state->out);
}

static void announce_move(session *state) {
    describe_last_move(&state->out, state->game->board, false);
    text_append(&state->out, "\n");
    send_text(state);
}

static void announce_opponent(session *state) {
    describe_opponent(&state->out, state->game);
    text_append(&state->out, ".\n");
}

static void announce_series(session *state) {
    describe_series(&state->out, state->game, false);
    text_append(&state->out, current_series(state->game) ? ".\n" : "");
}

/* Lets the bot move if it is its turn, and shows what the person then faces. */
static void show_turn(session *state) {
    sitting *game = state->game;
    if (is_bots_turn(game)) {
        df_choice choice;
        df_bot_move(state->game->solver, game->board, game->level, game->seed,
                    &(df_request){.seconds = thinking_seconds(game)}, &choice);
        drop_disc(game, choice.column);
        announce_move(state);
    }
    text_append(&state->out, "\n");
    draw_board(&state->out, game->board, false);
    text_append(&state->out, "\n");
    if (df_board_is_over(game->board)) {
        draw_result(&state->out, game->board, false);
        announce_series(state);
        text_append(&state->out, "Type next for the next game.\n");
    } else if (state->verdicts) {
        send_text(state);
        df_analysis analysis;
        df_request request = {.seconds = game->time_limit > 0 ? game->time_limit : VERDICT_SECONDS};
        df_analyze(state->game->solver, game->board, &request, &analysis);
        draw_analysis(&state->out, game->board, &analysis, false);
    } else {
        draw_side(&state->out, df_board_to_move(game->board), false);
        text_append(&state->out, " to move.\n");
    }
}

static bool refuse_line(const char *problem) {
    report("%s", problem);
    return false;
}

static bool play_column(session *state, int column) {
    df_status status = drop_disc(state->game, column);
    if (status != DF_OK) {
        text problem = {0};
        describe_refused_drop(&problem, status, column);
        report("%s", problem.bytes);
        text_free(&problem);
        return false;
    }
    announce_move(state);
    show_turn(state);
    return true;
}

static bool give_hint(session *state) {
    df_choice hint;
    df_hint(state->game->solver, state->game->board,
            &(df_request){.seconds = thinking_seconds(state->game)}, &hint);
    if (hint.column < 0) {
        return refuse_line("The game is over.");
    }
    describe_hint(&state->out, state->game->board, &hint);
    text_append(&state->out, "\n");
    return true;
}

/* -1 unless the text is a number of one or two digits. */
static int small_number(const char *word) {
    word += strspn(word, " \t");
    size_t digits = strspn(word, "0123456789");
    return digits > 0 && digits <= 2 && !word[digits] ? (int)strtol(word, NULL, 10) : -1;
}

static bool set_level(session *state, int level) {
    if (level < DF_MIN_LEVEL || level > DF_PERFECT_LEVEL) {
        return refuse_line("The level is from 1 to 6.");
    }
    state->game->level = level;
    announce_opponent(state);
    return true;
}

/* The terminal game's key for a command works here too. */
static bool is_command(const char *line, const char *name, char key) {
    return strcasecmp(line, name) == 0 || (tolower((unsigned char)line[0]) == key && !line[1]);
}

/* The commands after which the board is shown. */
static bool change_sitting(session *state, const char *line) {
    sitting *game = state->game;
    if (is_command(line, "undo", 'u')) {
        return undo_turn(game) || refuse_line("Nothing to undo.");
    }
    if (is_command(line, "redo", 'r')) {
        return redo_turn(game) || refuse_line("Nothing to redo.");
    }
    if (is_command(line, "next", 'n')) {
        next_game(game);
    } else if (is_command(line, "verdicts", 'v')) {
        state->verdicts = !state->verdicts;
    } else if (is_command(line, "mode", 'm')) {
        game->against_bot = !game->against_bot;
        announce_opponent(state);
    } else {
        report("'%.40s' is no column or command; type help for the list.", line);
        return false;
    }
    return true;
}

static bool obey(session *state, const char *line) {
    int letter = line[1] ? -1 : tolower((unsigned char)line[0]) - 'a';
    if (letter >= 0 && letter < df_board_width(state->game->board)) {
        return play_column(state, letter);
    }
    if (small_number(line) >= 0) {
        return play_column(state, small_number(line) - 1);
    }
    if (is_command(line, "hint", '?') || is_command(line, "hint", 'h')) {
        return give_hint(state);
    }
    if (strncasecmp(line, "level", strlen("level")) == 0) {
        return set_level(state, small_number(line + strlen("level")));
    }
    if (is_command(line, "reset", 's')) {
        reset_series(state->game);
        announce_series(state);
    } else if (strcasecmp(line, "help") == 0) {
        text_append(&state->out, HELP);
    } else if (change_sitting(state, line)) {
        show_turn(state);
    } else {
        return false;
    }
    return true;
}

int play_by_lines(sitting *game, bool verdicts) {
    session state = {.game = game, .verdicts = verdicts};
    announce_opponent(&state);
    text_append(&state.out, HELP);
    show_turn(&state);
    send_text(&state);
    bool all_obeyed = true;
    text buffer = {0};
    for (char *line; (line = read_typed_line(&buffer)) && !is_command(line, "quit", 'q');) {
        all_obeyed &= !*line || obey(&state, line);
        send_text(&state);
    }
    text_free(&buffer);
    text_free(&state.out);
    return all_obeyed ? EXIT_OK : EXIT_REFUSED;
}
