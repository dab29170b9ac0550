/* How many games each client may still make, in memory that does not grow. Safe from any thread. */
#ifndef SERVER_GAMES_ALLOWANCE_H
#define SERVER_GAMES_ALLOWANCE_H

#include <stdbool.h>

typedef struct allowances allowances;

/* A client may use a whole hour's at once, and regains them evenly. */
allowances *allowances_new(int per_hour);
void allowances_free(allowances *clients);

/* False if the client, a numeric address, has none left. */
bool use_allowance(allowances *clients, const char *address);

#endif
