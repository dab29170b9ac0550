#include "games/streams.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/platform.h"
#include "io/report.h"

enum {
    BUCKETS = 4096,
    QUIET_SECONDS = 15,
    /* A phone that has lost its network never hangs up. It only stops acknowledging. */
    SILENCE_SECONDS = 20,
    /* A client this far behind is cut off. It loses nothing by connecting again. */
    MAX_UNSENT_BYTES = 16 << 10,
    BLOCK_BYTES = 1024,
};

struct stream {
    stream_hub *hub;
    stream *next; /* in its bucket */
    char id[GAME_ID_SIZE];
    df_color color;
    exchange *current;
    text unsent;
    double last_sent;
    bool is_asleep;
    bool is_ending;
};

struct stream_hub {
    pthread_mutex_t lock;
    int room;
    bool is_closed;
    stream *buckets[BUCKETS];
};

stream_hub *stream_hub_new(int capacity) {
    stream_hub *hub = allocated(calloc(1, sizeof *hub));
    pthread_mutex_init(&hub->lock, NULL);
    hub->room = capacity;
    return hub;
}

void stream_hub_free(stream_hub *hub) {
    pthread_mutex_destroy(&hub->lock);
    free(hub);
}

/* Ids are random, so their last digits are a hash. */
static stream **bucket_of(stream_hub *hub, const char *id) {
    return &hub->buckets[strtoul(id + GAME_ID_SIZE - 5, NULL, 16) % BUCKETS];
}

static void wake(stream *target) {
    if (target->is_asleep) {
        target->is_asleep = false;
        exchange_wake(target->current);
    }
}

static void end(stream *target) {
    target->is_ending = true;
    wake(target);
}

static void queue(stream *target, const char *name, const char *line) {
    if (target->unsent.length > MAX_UNSENT_BYTES) {
        end(target);
    } else if (!target->is_ending) {
        text_format(&target->unsent, "%s: %s\n", name, line);
        target->last_sent = seconds_now();
        wake(target);
    }
}

/* Runs on a network thread whenever the socket can take more. */
static ssize_t supply_bytes(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    stream *source = context;
    text *unsent = &source->unsent;
    pthread_mutex_lock(&source->hub->lock);
    ssize_t count = (ssize_t)(unsent->length < room ? unsent->length : room);
    if (count > 0) {
        memcpy(buffer, unsent->bytes, (size_t)count);
        unsent->length -= (size_t)count;
        memmove(unsent->bytes, unsent->bytes + count, unsent->length + 1);
    } else if (source->is_ending) {
        count = MHD_CONTENT_READER_END_OF_STREAM;
    } else if (!source->is_asleep) {
        source->is_asleep = true;
        exchange_sleep(source->current);
    }
    pthread_mutex_unlock(&source->hub->lock);
    return count;
}

static reply stream_reply(stream *opened) {
    struct MHD_Response *source = allocated(MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, BLOCK_BYTES, supply_bytes, opened, NULL));
    MHD_add_response_header(source, "X-Accel-Buffering", "no"); /* or nginx holds events back */
    return (reply){.status = MHD_HTTP_OK, .source = source, .type = "text/event-stream"};
}

stream *stream_open(stream_hub *hub, exchange *current, const char *id, df_color color) {
    stream *opened = NULL;
    limit_silence(current->socket, SILENCE_SECONDS);
    pthread_mutex_lock(&hub->lock);
    if (hub->room > 0 && !hub->is_closed) {
        hub->room--;
        stream **bucket = bucket_of(hub, id);
        opened = allocated(malloc(sizeof *opened));
        *opened = (stream){.hub = hub,
                           .next = *bucket,
                           .color = color,
                           .current = current,
                           .last_sent = seconds_now()};
        snprintf(opened->id, sizeof opened->id, "%s", id);
        *bucket = opened;
        current->answer = stream_reply(opened);
    }
    pthread_mutex_unlock(&hub->lock);
    return opened;
}

void stream_free(stream *ended) {
    stream_hub *hub = ended->hub;
    pthread_mutex_lock(&hub->lock);
    stream **link = bucket_of(hub, ended->id);
    while (*link != ended) {
        link = &(*link)->next;
    }
    *link = ended->next;
    hub->room++;
    pthread_mutex_unlock(&hub->lock);
    text_free(&ended->unsent);
    free(ended);
}

bool is_connected(stream_hub *hub, const char *id, df_color color) {
    bool found = false;
    pthread_mutex_lock(&hub->lock);
    for (const stream *each = *bucket_of(hub, id); each && !found; each = each->next) {
        found = each->color == color && strcmp(each->id, id) == 0;
    }
    pthread_mutex_unlock(&hub->lock);
    return found;
}

void send_event(stream *target, const text *data) {
    pthread_mutex_lock(&target->hub->lock);
    queue(target, "data", data->bytes);
    pthread_mutex_unlock(&target->hub->lock);
}

void broadcast_event(stream_hub *hub, const char *id, const text *data) {
    pthread_mutex_lock(&hub->lock);
    for (stream *each = *bucket_of(hub, id); each; each = each->next) {
        if (strcmp(each->id, id) == 0) {
            queue(each, "data", data->bytes);
        }
    }
    pthread_mutex_unlock(&hub->lock);
}

/* The lock is taken for a bucket at a time, so that no move waits for the whole round. */
void tend_streams(stream_hub *hub) {
    double quiet_since = seconds_now() - QUIET_SECONDS;
    for (int index = 0; index < BUCKETS; index++) {
        pthread_mutex_lock(&hub->lock);
        for (stream *each = hub->buckets[index]; each; each = each->next) {
            if (hub->is_closed || (each->is_asleep && peer_has_left(each->current->socket))) {
                end(each);
            } else if (each->last_sent < quiet_since) {
                queue(each, "", "still here\n");
            }
        }
        pthread_mutex_unlock(&hub->lock);
    }
}

void stream_hub_close(stream_hub *hub) {
    pthread_mutex_lock(&hub->lock);
    hub->is_closed = true;
    pthread_mutex_unlock(&hub->lock);
    tend_streams(hub);
}
