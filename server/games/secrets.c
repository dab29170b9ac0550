#include "games/secrets.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/types.h>

#include <sha2.h>
#include <sys/random.h>

#include "io/report.h"

static void fill_randomly(unsigned char *bytes, size_t count) {
    if (getentropy(bytes, count) != 0) {
        fail("the system gives no random numbers: %s", strerror(errno));
    }
}

void make_secret(char *secret, size_t size) {
    unsigned char bytes[TOKEN_SIZE / 2];
    fill_randomly(bytes, sizeof bytes);
    for (size_t index = 0; index < size / 2; index++) {
        snprintf(secret + 2 * index, 3, "%02x", bytes[index]);
    }
}

bool toss_coin(void) {
    unsigned char byte;
    fill_randomly(&byte, 1);
    return byte & 1;
}

void hash_secret(const char *secret, char hash[HASH_SIZE]) {
    SHA256Data((const uint8_t *)secret, strlen(secret), hash);
}

void derive_token(const char salt[TOKEN_SIZE], const char key_hash[HASH_SIZE],
                  char token[TOKEN_SIZE]) {
    char both[TOKEN_SIZE + HASH_SIZE];
    char hash[HASH_SIZE];
    snprintf(both, sizeof both, "%s%s", salt, key_hash);
    hash_secret(both, hash);
    snprintf(token, TOKEN_SIZE, "%.*s", TOKEN_SIZE - 1, hash);
}
