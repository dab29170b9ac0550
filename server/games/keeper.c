#include "games/keeper.h"

#include <stdlib.h>

#include "io/monitor.h"
#include "io/platform.h"
#include "io/report.h"

struct keeper {
    monitor guard; /* of the next three */
    errand *waiting;
    errand **end_of_waiting;
    bool is_stopping;

    pthread_t thread;
    referee *judge;
    change_listener on_change;
    void *context;
};

static void deliver(const keeper *games, errand *list) {
    while (list) {
        errand *done = list;
        json_t *state = done->state;
        list = done->next;
        if (done->has_changed) {
            games->on_change(done, games->context);
        }
        done->on_done(done);
        json_decref(state);
    }
}

static void *keep_games(void *context) {
    keeper *games = context;
    for (bool is_last = false; !is_last;) {
        double due = next_duty(games->judge);
        monitor_enter(&games->guard);
        while (!games->waiting && !games->is_stopping && seconds_now() < due) {
            monitor_wait(&games->guard, due);
        }
        errand *taken = games->waiting;
        games->waiting = NULL;
        games->end_of_waiting = &games->waiting;
        is_last = games->is_stopping;
        monitor_leave(&games->guard);
        run_errands(games->judge, &taken);
        deliver(games, taken);
    }
    return NULL;
}

keeper *keeper_start(referee *judge, change_listener on_change, void *context) {
    keeper *games = allocated(malloc(sizeof *games));
    *games = (keeper){.end_of_waiting = &games->waiting,
                      .judge = judge,
                      .on_change = on_change,
                      .context = context};
    monitor_init(&games->guard);
    if (pthread_create(&games->thread, NULL, keep_games, games) != 0) {
        fail("cannot start a thread for the games");
    }
    return games;
}

void keeper_stop(keeper *games) {
    monitor_enter(&games->guard);
    games->is_stopping = true;
    monitor_notify(&games->guard);
    monitor_leave(&games->guard);
    pthread_join(games->thread, NULL);
    referee_free(games->judge);
}

void keeper_free(keeper *games) {
    monitor_destroy(&games->guard);
    free(games);
}

void send_errand(keeper *games, errand *sent) {
    monitor_enter(&games->guard);
    bool is_taken_on = !games->is_stopping;
    if (is_taken_on) {
        sent->arrived = seconds_now();
        *games->end_of_waiting = sent;
        games->end_of_waiting = &sent->next;
        monitor_notify(&games->guard);
    }
    monitor_leave(&games->guard);
    if (!is_taken_on) {
        sent->refused = STOPPING;
        sent->detail = "";
        sent->on_done(sent);
    }
}
