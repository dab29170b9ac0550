#include "games/referee.h"

#include <stdlib.h>
#include <string.h>

#include "games/database.h"
#include "games/state_json.h"
#include "games/store.h"
#include "io/monitor.h"
#include "io/platform.h"
#include "io/report.h"

/* While clocks run the time is saved this often, so a crash gives a player at most this much. */
enum { SAVE_TIME_MS = 1000 };
enum { EXPIRY_SECONDS = 3600, RETRY_SECONDS = 1 };

struct referee {
    text folder;
    int64_t max_open_games;
    store *stored; /* NULL until it is needed and can be opened */
    text trouble;  /* what was last reported, until a write succeeds */
    df_board *board;
    double time_origin;    /* the seconds_now of server time 0 */
    server_time next_flag; /* 0 while no clock runs */
    double next_expiry;
    double next_retry;
};

static server_time time_at(const referee *judge, double seconds) {
    return (server_time)((seconds - judge->time_origin) * 1000);
}

/* Whatever time has passed since the last write is charged to nobody. */
static void resume_time(referee *judge) {
    judge->time_origin = seconds_now() - (double)store_time(judge->stored) / 1000;
}

/* Tells the operator once, not for each request. */
static void note_trouble(referee *judge, const char *cause) {
    if (!judge->trouble.length || strcmp(judge->trouble.bytes, cause) != 0) {
        report("cannot keep games in '%s': %s", judge->folder.bytes, cause);
        text_clear(&judge->trouble);
        text_append(&judge->trouble, cause);
    }
}

static bool open_store(referee *judge) {
    text cause = {0};
    if (judge->folder.length) {
        judge->stored = store_open(judge->folder.bytes, &cause);
    } else {
        text_append(&cause, "there is no data folder; name one with --data");
    }
    if (judge->stored) {
        resume_time(judge);
    } else {
        note_trouble(judge, cause.bytes);
    }
    text_free(&cause);
    return judge->stored;
}

static refusal create(referee *judge, errand *task, game *made) {
    if (*task->wanted.problem) {
        return BAD_REQUEST;
    }
    if (store_count_open(judge->stored) >= judge->max_open_games) {
        return SERVER_FULL;
    }
    create_game(made, &task->wanted, &task->actor);
    return NOT_REFUSED;
}

/* An action counts from when it arrived, however long the disk kept it waiting. */
static void perform(referee *judge, errand *task) {
    game played = {.board = judge->board};
    bool is_new = task->wanted.kind == CREATE;
    task->actor = (player){0};
    task->refused =
        is_new ? create(judge, task, &played) : store_load(judge->stored, task->wanted.id, &played);
    if (!task->refused) {
        int64_t version = played.version;
        read_clocks(&played, time_at(judge, task->arrived));
        task->refused = is_new ? NOT_REFUSED : apply_action(&played, &task->wanted, &task->actor);
        task->has_changed = is_new || played.version != version;
        if (task->has_changed) {
            store_save(judge->stored, &played);
        }
        task->state = state_json(&played);
    }
    task->detail = task->refused == BAD_REQUEST ? task->wanted.problem : "";
}

static void refuse(errand *task, refusal why, const char *detail) {
    json_decref(task->state);
    task->state = NULL;
    task->has_changed = false;
    task->refused = why;
    task->detail = detail;
}

static void free_errand(errand *done) {
    free(done);
}

static void append_look(const char *id, void *context) {
    errand ***end = context;
    errand *added = allocated(malloc(sizeof *added));
    *added = (errand){
        .wanted = plain_action(LOOK, id), .on_done = free_errand, .arrived = seconds_now()};
    **end = added;
    *end = &added->next;
}

/* Looking at a game ends it, if its clock has run out. */
static void do_duties(referee *judge, errand **end, server_time now) {
    store_find_flagged(judge->stored, now, append_look, &end);
    if (judge->next_flag && now - store_time(judge->stored) >= SAVE_TIME_MS) {
        store_keep_time(judge->stored);
    }
    if (seconds_now() >= judge->next_expiry) {
        judge->next_expiry = seconds_now() + (store_expire(judge->stored) ? 0 : EXPIRY_SECONDS);
    }
}

/* Performs the errands from `first` up to `stop` in the open transaction: all of them or none. */
static bool transact(referee *judge, errand *first, const errand *stop, server_time now) {
    for (errand *each = first; each != stop; each = each->next) {
        perform(judge, each);
    }
    server_time next_flag = store_next_flag(judge->stored, now);
    server_time saved = store_time(judge->stored);
    const char *failure = store_commit(judge->stored, now);
    if (failure) {
        note_trouble(judge, failure);
        for (errand *each = first; each != stop; each = each->next) {
            refuse(each, NOT_SAVED, failure);
        }
        return false;
    }
    judge->next_flag = next_flag;
    if (store_time(judge->stored) != saved) {
        text_clear(&judge->trouble);
    }
    return true;
}

void run_errands(referee *judge, errand **list) {
    if (!judge->stored && !(*list && open_store(judge))) {
        for (errand *each = *list; each; each = each->next) {
            refuse(each, NO_STORE, judge->trouble.bytes);
        }
        return;
    }
    errand **end = list;
    while (*end) {
        end = &(*end)->next;
    }
    server_time now = time_at(judge, seconds_now());
    store_begin(judge->stored);
    do_duties(judge, end, now);
    if (transact(judge, *list, NULL, now)) {
        return;
    }
    /* On a full disk, those that only read can still succeed. */
    for (errand *each = *list; each; each = each->next) {
        store_begin(judge->stored);
        transact(judge, each, each->next, now);
    }
    resume_time(judge);
    judge->next_retry = seconds_now() + RETRY_SECONDS;
}

double next_duty(const referee *judge) {
    if (!judge->stored) {
        return NO_DEADLINE;
    }
    double due = judge->next_expiry;
    if (judge->next_flag) {
        server_time next_save = store_time(judge->stored) + SAVE_TIME_MS;
        server_time sooner = judge->next_flag < next_save ? judge->next_flag : next_save;
        double seconds = judge->time_origin + (double)(sooner + 1) / 1000;
        due = seconds < due ? seconds : due;
    }
    return due > judge->next_retry ? due : judge->next_retry;
}

referee *referee_new(const char *folder, int64_t max_open_games) {
    referee *judge = allocated(calloc(1, sizeof *judge));
    judge->max_open_games = max_open_games;
    df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &judge->board);
    allocated(judge->board);
    text_append(&judge->folder, folder ? folder : "");
    if (!folder) {
        append_default_folder(&judge->folder);
    } else if (!open_store(judge)) {
        referee_free(judge);
        return NULL;
    }
    return judge;
}

void referee_free(referee *judge) {
    if (judge->next_flag) {
        store_begin(judge->stored);
        store_keep_time(judge->stored);
        store_commit(judge->stored, time_at(judge, seconds_now()));
    }
    if (judge->stored) {
        store_close(judge->stored);
    }
    df_board_free(judge->board);
    text_free(&judge->folder);
    text_free(&judge->trouble);
    free(judge);
}
