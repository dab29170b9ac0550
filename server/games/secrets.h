/* Ids and tokens, in hexadecimal. The sizes count the closing NUL. */
#ifndef SERVER_GAMES_SECRETS_H
#define SERVER_GAMES_SECRETS_H

#include <stdbool.h>
#include <stddef.h>

enum {
    GAME_ID_SIZE = 96 / 4 + 1,
    TOKEN_SIZE = 128 / 4 + 1,
    HASH_SIZE = 256 / 4 + 1,
};

/* From the system's random source. `size` is at most TOKEN_SIZE. */
void make_secret(char *secret, size_t size);
bool toss_coin(void);

/* SHA-256. Tokens are too long to guess, so they need no slow hash. */
void hash_secret(const char *secret, char hash[HASH_SIZE]);

/* The same salt and key give the same token, and neither alone says anything about it. */
void derive_token(const char salt[TOKEN_SIZE], const char key_hash[HASH_SIZE],
                  char token[TOKEN_SIZE]);

#endif
