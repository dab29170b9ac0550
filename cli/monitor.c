#include "monitor.h"

#include <time.h>

void monitor_init(monitor *guard) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&guard->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&guard->lock, NULL);
}

void monitor_destroy(monitor *guard) {
    pthread_cond_destroy(&guard->changed);
    pthread_mutex_destroy(&guard->lock);
}

void monitor_enter(monitor *guard) {
    pthread_mutex_lock(&guard->lock);
}

void monitor_leave(monitor *guard) {
    pthread_mutex_unlock(&guard->lock);
}

void monitor_notify(monitor *guard) {
    pthread_cond_broadcast(&guard->changed);
}

void monitor_wait(monitor *guard, double deadline) {
    if (deadline == NO_DEADLINE) {
        pthread_cond_wait(&guard->changed, &guard->lock);
        return;
    }
    struct timespec until = {.tv_sec = (time_t)deadline};
    until.tv_nsec = (long)((deadline - (double)until.tv_sec) * 1e9);
    pthread_cond_timedwait(&guard->changed, &guard->lock, &until);
}
