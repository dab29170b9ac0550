/* The open streams of server-sent events, by game. Safe from any thread. */
#ifndef SERVER_GAMES_STREAMS_H
#define SERVER_GAMES_STREAMS_H

#include "games/game.h"
#include "http/exchange.h"

typedef struct stream_hub stream_hub;
typedef struct stream stream;

stream_hub *stream_hub_new(int capacity);
/* Ends every stream, and admits no more. */
void stream_hub_close(stream_hub *hub);
void stream_hub_free(stream_hub *hub);

/*
 * Makes the exchange's answer a stream of the game's events, or returns NULL if there is no room.
 * `color` is DF_NO_COLOR for a spectator. Free the stream when the exchange ends.
 */
stream *stream_open(stream_hub *hub, exchange *current, const char *id, df_color color);
void stream_free(stream *ended);

bool is_connected(stream_hub *hub, const char *id, df_color color);

/* The data is one line, with its newline. */
void send_event(stream *target, const text *data);
void broadcast_event(stream_hub *hub, const char *id, const text *data);

/* Call it a few times a second. It ends streams whose client has left, and keeps the rest awake. */
void tend_streams(stream_hub *hub);

#endif
