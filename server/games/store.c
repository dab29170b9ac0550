#include "games/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/database.h"
#include "io/report.h"

enum { UNJOINED_DAYS = 14, FINISHED_DAYS = 30, UNFINISHED_DAYS = 90, EXPIRED_AT_ONCE = 200 };

/* read_game and bind_game keep this order. */
#define COLUMNS                                                                                    \
    "salt, version, round, width, height, first, moves, ending, winner, draws, "                   \
    "red_hash, red_ms, red_wins, gold_hash, gold_ms, gold_wins, "                                  \
    "initial_ms, increment_ms, clocks_read, timed_from, "                                          \
    "offer, offer_by, offer_state, flag_falls, changed"
#define VALUES                                                                                     \
    "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, "                     \
    "?18, ?19, ?20, ?21, ?22, ?23, ?24, ?25, ?26"

typedef enum statement {
    BEGIN,
    COMMIT,
    LOAD,
    SAVE,
    READ_TIME,
    WRITE_TIME,
    COUNT_OPEN,
    FLAGGED,
    NEXT_FLAG,
    EXPIRE,
    STATEMENT_COUNT,
} statement;

static const char *const SQL[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN",
    [COMMIT] = "COMMIT",
    [LOAD] = "SELECT " COLUMNS " FROM games WHERE id = ?1",
    [SAVE] = "INSERT INTO games (id, " COLUMNS ") VALUES (?1, " VALUES ")"
             " ON CONFLICT (id) DO UPDATE SET (" COLUMNS ") = (" VALUES ")",
    [READ_TIME] = "SELECT ms FROM server_time",
    [WRITE_TIME] = "UPDATE server_time SET ms = ?1",
    [COUNT_OPEN] = "SELECT count(*) FROM games WHERE ending = 0",
    [FLAGGED] = "SELECT id FROM games WHERE ending = 0 AND flag_falls <= ?1",
    [NEXT_FLAG] = "SELECT min(flag_falls) FROM games WHERE ending = 0 AND flag_falls > ?1",
    [EXPIRE] = "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games"
               " WHERE changed < ?1 - 86400 * CASE WHEN red_hash = '' OR gold_hash = '' THEN ?2"
               " WHEN ending <> 0 THEN ?3 ELSE ?4 END LIMIT ?5)",
};

struct store {
    database file;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    server_time time;
    const char *failure;
    bool has_written;
};

/* A row being read or a statement being bound, from left to right. */
typedef struct cursor {
    sqlite3_stmt *row;
    int index;
} cursor;

/* True if it gave a row. SQLite may end the transaction on an error, so nothing runs after one. */
static bool step(store *games, statement which) {
    int result = games->failure ? SQLITE_DONE : sqlite3_step(games->statements[which]);
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        games->failure = sqlite3_errstr(result);
    }
    return result == SQLITE_ROW;
}

/* Returns the first value of the first row, or 0. */
static int64_t run(store *games, statement which) {
    int64_t value = step(games, which) ? sqlite3_column_int64(games->statements[which], 0) : 0;
    sqlite3_reset(games->statements[which]);
    return value;
}

static bool prepare_statements(store *games, text *cause) {
    sqlite3 *connection = games->file.connection;
    for (int which = 0; which < STATEMENT_COUNT; which++) {
        if (sqlite3_prepare_v2(connection, SQL[which], -1, &games->statements[which], NULL)) {
            return blame_sqlite(connection, cause);
        }
    }
    return true;
}

store *store_open(const char *folder, text *cause) {
    database file;
    if (!open_database(folder, &file, cause)) {
        return NULL;
    }
    store *games = allocated(calloc(1, sizeof *games));
    games->file = file;
    if (!prepare_statements(games, cause) || !accept_database(&games->file, cause)) {
        store_close(games);
        return NULL;
    }
    games->time = run(games, READ_TIME);
    return games;
}

void store_close(store *games) {
    for (int which = 0; which < STATEMENT_COUNT; which++) {
        sqlite3_finalize(games->statements[which]);
    }
    close_database(&games->file);
    free(games);
}

void store_begin(store *games) {
    games->failure = NULL;
    games->has_written = false;
    run(games, BEGIN);
}

const char *store_commit(store *games, server_time now) {
    if (games->has_written) {
        sqlite3_bind_int64(games->statements[WRITE_TIME], 1, now);
        run(games, WRITE_TIME);
    }
    run(games, COMMIT);
    if (games->failure) {
        sqlite3_exec(games->file.connection, "ROLLBACK", NULL, NULL, NULL);
    } else if (games->has_written) {
        games->time = now;
    }
    return games->failure;
}

server_time store_time(const store *games) {
    return games->time;
}

void store_keep_time(store *games) {
    games->has_written = true;
}

static int64_t next_number(cursor *at) {
    return sqlite3_column_int64(at->row, at->index++);
}

static void next_text(cursor *at, char *out, size_t size) {
    const char *value = (const char *)sqlite3_column_text(at->row, at->index++);
    snprintf(out, size, "%s", value ? value : "");
}

static bool read_board(cursor *at, df_board *board) {
    df_read_options options = {.format = DF_FORMAT_LETTERS};
    char moves[DF_MOVES_TEXT_SIZE];
    options.width = (int)next_number(at);
    options.height = (int)next_number(at);
    options.first = (df_color)next_number(at);
    next_text(at, moves, sizeof moves);
    return df_read_position(moves, &options, board, NULL) == DF_OK;
}

static bool read_game(cursor *at, game *found) {
    next_text(at, found->salt, sizeof found->salt);
    found->version = next_number(at);
    found->round = (int)next_number(at);
    bool has_board = read_board(at, found->board);
    found->ending = (ending)next_number(at);
    found->winner = (df_color)next_number(at);
    found->draws = (int)next_number(at);
    for (seat *each = &found->seats[DF_RED]; each <= &found->seats[DF_GOLD]; each++) {
        next_text(at, each->token_hash, sizeof each->token_hash);
        each->clock_ms = next_number(at);
        each->wins = (int)next_number(at);
    }
    found->control.initial_ms = next_number(at);
    found->control.increment_ms = next_number(at);
    found->clocks_read = next_number(at);
    found->timed_from = (int)next_number(at);
    offer *last = &found->offer;
    last->kind = (offer_kind)next_number(at);
    last->by = (df_color)next_number(at);
    last->state = (offer_state)next_number(at);
    return has_board && found->ending <= ENDS_BY_AGREEMENT && found->winner <= DF_GOLD &&
           last->kind <= REMATCH && last->state <= DECLINED &&
           (last->kind == NOTHING || df_color_name(last->by));
}

refusal store_load(store *games, const char *id, game *found) {
    cursor at = {games->statements[LOAD], 0};
    snprintf(found->id, sizeof found->id, "%s", id);
    sqlite3_bind_text(at.row, 1, found->id, -1, SQLITE_STATIC);
    refusal why = !step(games, LOAD) ? NO_GAME : read_game(&at, found) ? NOT_REFUSED : GAME_DAMAGED;
    sqlite3_reset(at.row);
    return why;
}

static void bind_number(cursor *at, int64_t number) {
    sqlite3_bind_int64(at->row, ++at->index, number);
}

static void bind_text(cursor *at, const char *value) {
    sqlite3_bind_text(at->row, ++at->index, value, -1, SQLITE_STATIC);
}

static void bind_game(cursor *at, const game *played, const char *moves) {
    bind_text(at, played->id);
    bind_text(at, played->salt);
    bind_number(at, played->version);
    bind_number(at, played->round);
    bind_number(at, df_board_width(played->board));
    bind_number(at, df_board_height(played->board));
    bind_number(at, df_board_first(played->board));
    bind_text(at, moves);
    bind_number(at, played->ending);
    bind_number(at, played->winner);
    bind_number(at, played->draws);
    for (const seat *each = &played->seats[DF_RED]; each <= &played->seats[DF_GOLD]; each++) {
        bind_text(at, each->token_hash);
        bind_number(at, each->clock_ms);
        bind_number(at, each->wins);
    }
    bind_number(at, played->control.initial_ms);
    bind_number(at, played->control.increment_ms);
    bind_number(at, played->clocks_read);
    bind_number(at, played->timed_from);
    bind_number(at, played->offer.kind);
    bind_number(at, played->offer.by);
    bind_number(at, played->offer.state);
    df_color running = running_clock(played);
    if (running) {
        bind_number(at, played->clocks_read + played->seats[running].clock_ms);
    } else {
        sqlite3_bind_null(at->row, ++at->index);
    }
    bind_number(at, time(NULL));
}

void store_save(store *games, const game *played) {
    char moves[DF_MOVES_TEXT_SIZE];
    df_write_position(played->board, DF_FORMAT_LETTERS, NULL, moves, sizeof moves);
    bind_game(&(cursor){games->statements[SAVE], 0}, played, moves);
    run(games, SAVE);
    games->has_written = true;
}

int64_t store_count_open(store *games) {
    return run(games, COUNT_OPEN);
}

void store_find_flagged(store *games, server_time now, void (*found)(const char *id, void *context),
                        void *context) {
    sqlite3_stmt *rows = games->statements[FLAGGED];
    sqlite3_bind_int64(rows, 1, now);
    while (step(games, FLAGGED)) {
        found((const char *)sqlite3_column_text(rows, 0), context);
    }
    sqlite3_reset(rows);
}

server_time store_next_flag(store *games, server_time now) {
    sqlite3_bind_int64(games->statements[NEXT_FLAG], 1, now);
    return run(games, NEXT_FLAG);
}

bool store_expire(store *games) {
    cursor at = {games->statements[EXPIRE], 0};
    bind_number(&at, time(NULL));
    bind_number(&at, UNJOINED_DAYS);
    bind_number(&at, FINISHED_DAYS);
    bind_number(&at, UNFINISHED_DAYS);
    bind_number(&at, EXPIRED_AT_ONCE);
    run(games, EXPIRE);
    return !games->failure && sqlite3_changes(games->file.connection) == EXPIRED_AT_ONCE;
}
