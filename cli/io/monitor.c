#include "io/monitor.h"

#include "io/platform.h"

void monitor_init(monitor *guard) {
    init_timed_condition(&guard->changed);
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
    wait_until(&guard->changed, &guard->lock, deadline);
}
