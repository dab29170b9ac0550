#include "games/game.h"

#include <string.h>

df_color other_color(df_color color) {
    return color == DF_RED ? DF_GOLD : DF_RED;
}

bool is_taken(const game *played, df_color color) {
    return *played->seats[color].token_hash;
}

bool has_both_players(const game *played) {
    return is_taken(played, DF_RED) && is_taken(played, DF_GOLD);
}

/* Hashes are compared, so the time that this takes says nothing about a token. */
df_color seat_of(const game *played, const char token_hash[HASH_SIZE]) {
    for (df_color color = DF_RED; color <= DF_GOLD; color++) {
        if (is_taken(played, color) && strcmp(played->seats[color].token_hash, token_hash) == 0) {
            return color;
        }
    }
    return DF_NO_COLOR;
}

df_color player_of(const game *played, int ply) {
    df_color first = df_board_first(played->board);
    return ply % 2 == 0 ? first : other_color(first);
}

df_color running_clock(const game *played) {
    bool runs = played->control.initial_ms > 0 && played->ending == GOES_ON &&
                has_both_players(played) &&
                df_board_move_count(played->board) >= played->timed_from;
    return runs ? df_board_to_move(played->board) : DF_NO_COLOR;
}

void hold_clocks_for(game *played, df_color waiter) {
    int moves = df_board_to_move(played->board) == waiter ? 1 : 2;
    played->timed_from = df_board_move_count(played->board) + moves;
}

void read_clocks(game *played, server_time now) {
    df_color mover = running_clock(played);
    int64_t spent = now - played->clocks_read;
    played->clocks_read = now;
    if (mover == DF_NO_COLOR || spent <= 0) {
        return;
    }
    int64_t *left = &played->seats[mover].clock_ms;
    *left = spent < *left ? *left - spent : 0;
    if (*left == 0) {
        end_round(played, ENDS_ON_TIME, other_color(mover));
    }
}

void begin_round(game *played, int width, int height, df_color first) {
    df_board_reset(played->board, width, height, first);
    played->round++;
    played->ending = GOES_ON;
    played->winner = DF_NO_COLOR;
    played->seats[DF_RED].clock_ms = played->seats[DF_GOLD].clock_ms = played->control.initial_ms;
    played->version++;
}

void end_round(game *played, ending how, df_color winner) {
    played->ending = how;
    played->winner = winner;
    played->offer = (offer){0};
    if (winner == DF_NO_COLOR) {
        played->draws++;
    } else {
        played->seats[winner].wins++;
    }
    played->version++;
}
