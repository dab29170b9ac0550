#include "solver/platform.h"

#include <time.h>

#include "dropfour/solver.h"

double df_clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#ifdef __wasm__

bool df_thread_start(thread_handle *thread, void *(*run)(void *), void *argument) {
    (void)thread, (void)run, (void)argument;
    return false;
}

void df_thread_join(thread_handle thread) {
    (void)thread;
}

int df_available_cores(void) {
    return 1;
}

#elif defined(_WIN32)

bool df_thread_start(thread_handle *thread, void *(*run)(void *), void *argument) {
    return pthread_create(thread, NULL, run, argument) == 0;
}

void df_thread_join(thread_handle thread) {
    pthread_join(thread, NULL);
}

int df_available_cores(void) {
    int cores = pthread_num_processors_np();
    return cores > DF_MAX_THREADS ? DF_MAX_THREADS : cores;
}

#else

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Signals stay with the caller's own threads. */
bool df_thread_start(thread_handle *thread, void *(*run)(void *), void *argument) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void df_thread_join(thread_handle thread) {
    pthread_join(thread, NULL);
}

/* A container's CPU quota in whole cores, rounded up; 0 if it has none. */
static long quota_cores(void) {
    char text[64] = "";
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file) {
        return 0;
    }
    bool read = fgets(text, sizeof text, file) != NULL;
    fclose(file);
    char *rest = text;
    long quota = read ? strtol(text, &rest, 10) : 0;
    long period = strtol(rest, NULL, 10);
    return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}

int df_available_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    long quota = quota_cores();
    if (quota > 0 && quota < cores) {
        cores = quota;
    }
    return cores < 1 ? 1 : cores > DF_MAX_THREADS ? DF_MAX_THREADS : (int)cores;
}

#endif
