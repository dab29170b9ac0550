/* A lock, and a way to wait for a change in what it guards. */
#ifndef CLI_IO_MONITOR_H
#define CLI_IO_MONITOR_H

#include <math.h>
#include <pthread.h>

#define NO_DEADLINE HUGE_VAL

typedef struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} monitor;

void monitor_init(monitor *guard);
void monitor_destroy(monitor *guard);
void monitor_enter(monitor *guard);
void monitor_leave(monitor *guard);
/* Wakes every waiter. */
void monitor_notify(monitor *guard);
/* Returns on a notice, at the deadline (a time of seconds_now) or for no reason. */
void monitor_wait(monitor *guard, double deadline);

#endif
