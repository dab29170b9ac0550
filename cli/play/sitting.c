#include "play/sitting.h"

#include "io/drawing.h"
#include "io/output.h"

static df_color other_color(df_color color) {
    return color == DF_RED ? DF_GOLD : DF_RED;
}

static bool is_scored(const sitting *game) {
    return df_board_move_count(game->start) == 0;
}

static int series_index(const sitting *game) {
    return game->against_bot ? game->level : 0;
}

void open_sitting(sitting *game, df_board *start) {
    game->start = start;
    df_board_clone(start, &game->board);
    game->board = allocated(game->board);
    game->bot_color = is_scored(game) ? DF_GOLD : other_color(df_board_to_move(start));
}

void close_sitting(sitting *game) {
    df_board_free(game->board);
    df_board_free(game->start);
}

bool is_bots_turn(const sitting *game) {
    return game->against_bot && !df_board_is_over(game->board) &&
           df_board_to_move(game->board) == game->bot_color;
}

double thinking_seconds(const sitting *game) {
    return game->time_limit > 0 ? game->time_limit : df_move_seconds(game->solver, game->board);
}

static df_status play(sitting *game, int column) {
    df_status status = df_board_play(game->board, column);
    if (status == DF_OK && df_board_is_over(game->board) && is_scored(game)) {
        game->counted_in = &game->scores[series_index(game)];
        game->counted_in->results[df_board_winner(game->board)]++;
    }
    return status;
}

df_status drop_disc(sitting *game, int column) {
    df_status status = play(game, column);
    if (status == DF_OK) {
        game->line_length = df_board_move_count(game->board);
        game->line[game->line_length - 1] = column;
    }
    return status;
}

bool undo_turn(sitting *game) {
    bool bot_moved_last = game->against_bot && df_board_to_move(game->board) != game->bot_color;
    int count = bot_moved_last ? 2 : 1;
    if (df_board_move_count(game->board) - count < df_board_move_count(game->start)) {
        return false;
    }
    if (game->counted_in) {
        game->counted_in->results[df_board_winner(game->board)]--;
        game->counted_in = NULL;
    }
    while (count-- > 0) {
        df_board_undo(game->board);
    }
    return true;
}

static bool redo_move(sitting *game) {
    int index = df_board_move_count(game->board);
    return index < game->line_length && play(game, game->line[index]) == DF_OK;
}

bool redo_turn(sitting *game) {
    bool redone = redo_move(game);
    if (redone && is_bots_turn(game)) {
        redo_move(game);
    }
    return redone;
}

void next_game(sitting *game) {
    if (is_scored(game)) {
        df_board_reset(game->start, df_board_width(game->start), df_board_height(game->start),
                       other_color(df_board_first(game->start)));
    }
    df_board_copy(game->board, game->start);
    game->line_length = 0;
    game->counted_in = NULL;
    game->seed++;
}

const series *current_series(const sitting *game) {
    return is_scored(game) ? &game->scores[series_index(game)] : NULL;
}

void reset_series(sitting *game) {
    series *score = &game->scores[series_index(game)];
    *score = (series){0};
    game->counted_in = game->counted_in == score ? NULL : game->counted_in;
}

void describe_opponent(text *out, const sitting *game) {
    if (!game->against_bot) {
        text_append(out, "Two players");
        return;
    }
    text_format(out, "You are %s, against the bot at level %d (%s)",
                df_color_name(other_color(game->bot_color)), game->level,
                df_level_title(game->level, thinking_seconds(game) > 0));
}

void describe_series(text *out, const sitting *game, bool color) {
    const series *score = current_series(game);
    if (!score) {
        return;
    }
    text_append(out, "Series: ");
    for (df_color side = DF_RED; side <= DF_GOLD; side++) {
        draw_side(out, side, color);
        text_format(out, " %d, ", score->results[side]);
    }
    text_format(out, "drawn %d", score->results[DF_NO_COLOR]);
}

void describe_last_move(text *out, const df_board *board, bool color) {
    int column = df_board_move(board, df_board_move_count(board) - 1);
    if (column >= 0) {
        draw_side(out, other_color(df_board_to_move(board)), color);
        df_cell cell = {column, df_board_column_height(board, column) - 1};
        text_format(out, " played %s.", df_cell_name(cell));
    }
}

void describe_hint(text *out, const df_board *board, const df_choice *hint) {
    df_cell cell = {hint->column, df_board_column_height(board, hint->column)};
    text_format(out, "Hint: %s %s.", df_cell_name(cell),
                hint->proven ? "is best" : "looks sound, but is not proven best");
}

void describe_refused_drop(text *out, df_status status, int column) {
    if (status == DF_ERROR_GAME_OVER) {
        text_append(out, "The game is over.");
    } else if (status == DF_ERROR_COLUMN_FULL) {
        text_format(out, "Column %s is full.", df_column_name(column));
    } else {
        text_append(out, "The board has no such column.");
    }
}
