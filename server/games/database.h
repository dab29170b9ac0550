/* The SQLite file of games: its place, its lock and its schema. */
#ifndef SERVER_GAMES_DATABASE_H
#define SERVER_GAMES_DATABASE_H

#include <sqlite3.h>

#include "io/text.h"

typedef struct database {
    sqlite3 *connection;
    int folder; /* held locked, since two servers would each miss the other's moves */
} database;

/* Appends $XDG_DATA_HOME/dropfour or its usual value; nothing if there is no home. */
void append_default_folder(text *folder);

/*
 * Makes the folder and the file if need be. A file that is damaged, newer or somebody else's is
 * left as it is. On failure it sets the cause, which names no path.
 */
bool open_database(const char *folder, database *opened, text *cause);
/* Commits the upgrade that opening began. Closing without this leaves the file as it was. */
bool accept_database(database *opened, text *cause);
/* Appends the connection's last error to `cause`, and returns false. */
bool blame_sqlite(sqlite3 *connection, text *cause);
void close_database(database *opened);

#endif
