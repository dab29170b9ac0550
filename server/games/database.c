#include "games/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/report.h"

#define FILE_NAME "games.db"

enum { APPLICATION_ID = 0x44463447 /* "DF4G" */, BUSY_MILLISECONDS = 1000 };

/* Entry n takes a database from version n to n + 1. A released entry never changes. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE games (\n"
    "  id TEXT NOT NULL UNIQUE, salt TEXT NOT NULL, version INTEGER NOT NULL,\n"
    "  round INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,\n"
    "  first INTEGER NOT NULL, -- colours are 1 for red, 2 for gold and 0 for none\n"
    "  moves TEXT NOT NULL, -- column letters\n"
    "  ending INTEGER NOT NULL, -- 0 while the game goes on\n"
    "  winner INTEGER NOT NULL, draws INTEGER NOT NULL,\n"
    "  red_hash TEXT NOT NULL, red_ms INTEGER NOT NULL, red_wins INTEGER NOT NULL,\n"
    "  gold_hash TEXT NOT NULL, gold_ms INTEGER NOT NULL, gold_wins INTEGER NOT NULL,\n"
    "  initial_ms INTEGER NOT NULL, increment_ms INTEGER NOT NULL,\n"
    "  clocks_read INTEGER NOT NULL, -- in server time, as is flag_falls\n"
    "  offer INTEGER NOT NULL, offer_by INTEGER NOT NULL, offer_state INTEGER NOT NULL,\n"
    "  flag_falls INTEGER,\n"
    "  changed INTEGER NOT NULL -- in seconds since 1970\n"
    ");\n"
    "CREATE INDEX open_games ON games (flag_falls) WHERE ending = 0;\n"
    "CREATE TABLE server_time (ms INTEGER NOT NULL);\n"
    "INSERT INTO server_time VALUES (0);",
    "ALTER TABLE games ADD COLUMN timed_from INTEGER NOT NULL DEFAULT 1;",
};

enum { SCHEMA_VERSION = sizeof MIGRATIONS / sizeof *MIGRATIONS };

void append_default_folder(text *folder) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && *data == '/') {
        text_format(folder, "%s/dropfour", data);
    } else if (home && *home) {
        text_format(folder, "%s/.local/share/dropfour", home);
    }
}

/* -1, with errno set, on failure. */
static int open_folder(const char *folder) {
    char *path = allocated(strdup(folder));
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU); /* if this fails, so does the last one */
    }
    free(path);
    bool exists = mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
    return exists ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
}

static bool lock_folder(const char *folder, database *opened, text *cause) {
    opened->folder = open_folder(folder);
    if (opened->folder >= 0 && flock(opened->folder, LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    text_append(cause,
                errno == EWOULDBLOCK ? "another server is using the data folder" : strerror(errno));
    return false;
}

bool blame_sqlite(sqlite3 *connection, text *cause) {
    int code = sqlite3_errcode(connection);
    /* A missing table or column has no code of its own. */
    bool lacks_a_part = strstr(sqlite3_errmsg(connection), "no such table") ||
                        strstr(sqlite3_errmsg(connection), "no such column");
    bool is_damaged = lacks_a_part || code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    text_format(cause, FILE_NAME " %s (%s)", is_damaged ? "is damaged" : "cannot be used",
                sqlite3_errmsg(connection));
    return false;
}

/* Reads the file through, and writes nothing. */
static bool inspect(sqlite3 *connection, int *version, text *cause) {
    static const char query[] =
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master), integrity_check"
        " FROM pragma_user_version, pragma_application_id, pragma_integrity_check";
    sqlite3_stmt *found = NULL;
    if (sqlite3_prepare_v2(connection, query, -1, &found, NULL) != SQLITE_OK ||
        sqlite3_step(found) != SQLITE_ROW) {
        blame_sqlite(connection, cause);
        sqlite3_finalize(found);
        return false;
    }
    *version = sqlite3_column_int(found, 0);
    bool is_ours = sqlite3_column_int(found, 1) == APPLICATION_ID && *version > 0;
    bool is_new = *version == 0 && sqlite3_column_int(found, 2) == 0;
    if (strcmp((const char *)sqlite3_column_text(found, 3), "ok") != 0) {
        text_append(cause, FILE_NAME " is damaged (it fails SQLite's integrity check)");
    } else if (!is_ours && !is_new) {
        text_append(cause, FILE_NAME " is not a database of dropfour's games");
    } else if (*version > SCHEMA_VERSION) {
        text_format(cause, FILE_NAME " is from a newer dropfour (version %d; this one reads %d)",
                    *version, SCHEMA_VERSION);
    }
    sqlite3_finalize(found);
    return cause->length == 0;
}

static bool begin_upgrade(sqlite3 *connection, int version, text *cause) {
    text script = {0};
    text_append(&script, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                         "PRAGMA fullfsync = ON; BEGIN;");
    for (; version < SCHEMA_VERSION; version++) {
        text_format(&script, "%s PRAGMA application_id = %d; PRAGMA user_version = %d;",
                    MIGRATIONS[version], APPLICATION_ID, version + 1);
    }
    int result = sqlite3_exec(connection, script.bytes, NULL, NULL, NULL);
    text_free(&script);
    return result == SQLITE_OK || blame_sqlite(connection, cause);
}

static bool open_file(const char *folder, database *opened, text *cause) {
    bool has_log = faccessat(opened->folder, FILE_NAME "-wal", F_OK, 0) == 0;
    text path = {0};
    text_format(&path, "%s/" FILE_NAME, folder);
    int result = sqlite3_open(path.bytes, &opened->connection);
    text_free(&path);
    sqlite3 *connection = opened->connection;
    if (result != SQLITE_OK) {
        return blame_sqlite(connection, cause);
    }
    sqlite3_busy_timeout(connection, BUSY_MILLISECONDS);
    /* Closing would otherwise fold the log that a crash left into a refused file. */
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)has_log, NULL);
    int version;
    return inspect(connection, &version, cause) && begin_upgrade(connection, version, cause);
}

bool open_database(const char *folder, database *opened, text *cause) {
    *opened = (database){.folder = -1};
    text_clear(cause);
    if (lock_folder(folder, opened, cause) && open_file(folder, opened, cause)) {
        return true;
    }
    close_database(opened);
    return false;
}

bool accept_database(database *opened, text *cause) {
    sqlite3 *connection = opened->connection;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return sqlite3_exec(connection, "COMMIT", NULL, NULL, NULL) == SQLITE_OK ||
           blame_sqlite(connection, cause);
}

void close_database(database *opened) {
    sqlite3_close(opened->connection);
    if (opened->folder >= 0) {
        close(opened->folder);
    }
}
