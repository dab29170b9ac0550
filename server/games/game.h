/* A game between two people: its seats, clocks and series. The library judges the board. */
#ifndef SERVER_GAMES_GAME_H
#define SERVER_GAMES_GAME_H

#include <dropfour.h>

#include "games/secrets.h"

/* Milliseconds for which the server has been at work, summed over all its runs. */
typedef int64_t server_time;

/* The values of these three are stored. */
typedef enum ending {
    GOES_ON = 0,
    ENDS_BY_FOUR = 1,
    ENDS_FULL = 2,
    ENDS_BY_RESIGNATION = 3,
    ENDS_ON_TIME = 4,
    ENDS_BY_AGREEMENT = 5,
} ending;
typedef enum offer_kind { NOTHING = 0, DRAW = 1, TAKEBACK = 2, REMATCH = 3 } offer_kind;
typedef enum offer_state { OPEN = 0, ACCEPTED = 1, DECLINED = 2 } offer_state;

typedef struct offer {
    offer_kind kind;
    df_color by;
    offer_state state;
} offer;

typedef struct seat {
    char token_hash[HASH_SIZE]; /* empty while the seat is free */
    int64_t clock_ms;           /* left at the game's `clocks_read` */
    int wins;
} seat;

typedef struct time_control {
    int64_t initial_ms; /* 0 for no clock */
    int64_t increment_ms;
} time_control;

typedef struct game {
    char id[GAME_ID_SIZE];
    char salt[TOKEN_SIZE];
    int64_t version; /* whatever changes the game raises it, and so has it saved and sent */
    int round;
    df_board *board; /* borrowed */
    ending ending;
    df_color winner;
    seat seats[DF_GOLD + 1]; /* by colour */
    int draws;
    time_control control;
    server_time clocks_read;
    int timed_from; /* the clocks run while the board has at least this many discs */
    offer offer;
} game;

df_color other_color(df_color color);
bool is_taken(const game *played, df_color color);
bool has_both_players(const game *played);
/* DF_NO_COLOR if the token has no seat. */
df_color seat_of(const game *played, const char token_hash[HASH_SIZE]);
/* Who makes move `ply`, from 0. */
df_color player_of(const game *played, int ply);

/* DF_NO_COLOR while the clocks stand still. */
df_color running_clock(const game *played);
/* Whoever waited for a round to begin may have gone away, so the clocks wait for their move. */
void hold_clocks_for(game *played, df_color waiter);
/* Before any action: charges the time up to `now`, and ends the game if a clock has run out. */
void read_clocks(game *played, server_time now);

void begin_round(game *played, int width, int height, df_color first);
void end_round(game *played, ending how, df_color winner);

#endif
