/* The calls that Linux and macOS spell differently. No other file of the program asks which. */
#ifndef CLI_IO_PLATFORM_H
#define CLI_IO_PLATFORM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* From an arbitrary start; never goes back. */
double seconds_now(void);
/* Differs from run to run. */
uint64_t fresh_seed(void);

/* A condition variable for wait_until, whose deadline is a time of seconds_now. */
void init_timed_condition(pthread_cond_t *condition);
void wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, double deadline);

/* Lets the other threads go first, where the system can tell a process's threads apart. */
void lower_thread_priority(void);

/* As pipe and socket, but the descriptors never block and are closed on exec. */
int nonblocking_pipe(int ends[2]);
int nonblocking_socket(int family);

/* Whether the other end has closed the connection. Reads nothing and does not wait. */
bool peer_has_left(int connection);
/* Has the connection fail once what was sent has gone unacknowledged for this long. */
void limit_silence(int connection, int seconds);

#endif
