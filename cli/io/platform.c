#include "io/platform.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t fresh_seed(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40;
}

static struct timespec as_timespec(double seconds) {
    struct timespec time = {.tv_sec = (time_t)seconds};
    time.tv_nsec = (long)((seconds - (double)time.tv_sec) * 1e9);
    return time;
}

#ifdef __APPLE__
void init_timed_condition(pthread_cond_t *condition) {
    pthread_cond_init(condition, NULL);
}

void wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, double deadline) {
    double left = deadline - seconds_now();
    struct timespec span = as_timespec(left > 0 ? left : 0);
    pthread_cond_timedwait_relative_np(condition, lock, &span);
}
#else
void init_timed_condition(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, double deadline) {
    struct timespec until = as_timespec(deadline);
    pthread_cond_timedwait(condition, lock, &until);
}
#endif

void lower_thread_priority(void) {
#ifdef __linux__ /* elsewhere this would lower the whole process */
    const int step = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + step);
#endif
}

static void make_nonblocking(int descriptor) {
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

int nonblocking_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return -1;
    }
    make_nonblocking(ends[0]);
    make_nonblocking(ends[1]);
    return 0;
}

int nonblocking_socket(int family) {
    int descriptor = socket(family, SOCK_STREAM, 0);
    if (descriptor >= 0) {
        make_nonblocking(descriptor);
    }
    return descriptor;
}

void limit_silence(int connection, int seconds) {
#ifdef __APPLE__
    setsockopt(connection, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, &seconds, sizeof seconds);
#else
    setsockopt(connection, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){1000 * seconds}, sizeof(int));
#endif
}

bool peer_has_left(int connection) {
#ifdef POLLRDHUP
    return poll(&(struct pollfd){.fd = connection, .events = POLLRDHUP}, 1, 0) > 0;
#else
    char byte;
    return poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, 0) > 0 &&
           recv(connection, &byte, 1, MSG_PEEK) <= 0;
#endif
}

#ifdef STATIC_PROGRAM
#include <nss.h>

/* Other ways of finding a host would load the system's plug-ins, which fit only its own libc. */
__attribute__((constructor)) static void find_hosts_without_plugins(void) {
    __nss_configure_lookup("hosts", "files dns");
}
#endif
