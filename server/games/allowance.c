#include "games/allowance.h"

#include <arpa/inet.h>
#include <stdint.h>
#include <stdlib.h>

#include "io/platform.h"
#include "io/report.h"

/* Clients whose addresses hash alike share an allowance. */
enum { SLOTS = 1 << 16, HOUR_SECONDS = 3600 };

struct allowances {
    pthread_mutex_t lock;
    double seconds_each;
    double restored_at[SLOTS]; /* when the allowance will be whole again */
};

allowances *allowances_new(int per_hour) {
    allowances *clients = allocated(calloc(1, sizeof *clients));
    pthread_mutex_init(&clients->lock, NULL);
    clients->seconds_each = (double)HOUR_SECONDS / per_hour;
    return clients;
}

void allowances_free(allowances *clients) {
    pthread_mutex_destroy(&clients->lock);
    free(clients);
}

static uint32_t slot_of(const char *address) {
    struct in6_addr bytes = {0};
    size_t count = sizeof bytes;
    if (inet_pton(AF_INET6, address, &bytes) != 1) {
        inet_pton(AF_INET, address, &bytes);
    } else if (!IN6_IS_ADDR_V4MAPPED(&bytes)) {
        count /= 2; /* one household has a whole /64 */
    }
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t index = 0; index < count; index++) {
        hash = (hash ^ bytes.s6_addr[index]) * 16777619U;
    }
    return (hash ^ hash >> 16) % SLOTS;
}

bool use_allowance(allowances *clients, const char *address) {
    double *restored_at = &clients->restored_at[slot_of(address)];
    pthread_mutex_lock(&clients->lock);
    double now = seconds_now();
    double owed = (*restored_at > now ? *restored_at - now : 0) + clients->seconds_each;
    bool is_allowed = owed <= HOUR_SECONDS;
    if (is_allowed) {
        *restored_at = now + owed;
    }
    pthread_mutex_unlock(&clients->lock);
    return is_allowed;
}
