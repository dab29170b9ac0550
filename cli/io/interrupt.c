#include "io/interrupt.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool was_interrupted;
static _Atomic(df_solver *) solver_to_cancel;
/* The signal may land on any thread; a byte in this pipe wakes the one that waits for input. */
static int wake_up[2] = {-1, -1};

static void on_interrupt(int number) {
    (void)number;
    int saved_errno = errno;
    was_interrupted = true;
    df_solver *solver = solver_to_cancel;
    if (solver) {
        df_solver_cancel(solver);
    }
    (void)!write(wake_up[1], "", 1);
    errno = saved_errno;
}

void catch_interrupt(df_solver *solver) {
    solver_to_cancel = solver;
    if (wake_up[0] < 0 && pipe(wake_up) == 0) {
        struct sigaction action = {.sa_handler = on_interrupt,
                                   .sa_flags = SA_RESTART | SA_RESETHAND};
        sigaction(SIGINT, &action, NULL);
    }
}

void catch_termination(void) {
    static const int numbers[] = {SIGTERM, SIGHUP};
    for (size_t each = 0; each < sizeof numbers / sizeof *numbers; each++) {
        /* Batch systems repeat the signal, so it stays caught; under nohup it stays ignored. */
        struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
        struct sigaction before;
        if (sigaction(numbers[each], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[each], &action, NULL);
        }
    }
}

bool interrupted(void) {
    return was_interrupted;
}

readiness wait_for_input(int descriptor, int milliseconds) {
    struct pollfd watched[] = {{.fd = descriptor, .events = POLLIN},
                               {.fd = wake_up[0], .events = POLLIN}};
    int ready;
    do {
        ready = poll(watched, 2, milliseconds);
    } while (ready < 0 && errno == EINTR);
    return interrupted() ? INTERRUPTED : ready ? READY : NOT_READY;
}
