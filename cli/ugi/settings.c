#include "ugi/settings.h"

#include <inttypes.h>
#include <signal.h>

#include "ugi/words.h"

enum { MAX_HASH_MIB = 65536, USUAL_OVERHEAD_MS = 30 };

static const struct {
    const char *name;
    int64_t min;
    int64_t max;
} SPINS[SPIN_COUNT] = {
    [LEVEL] = {"level", DF_MIN_LEVEL, DF_PERFECT_LEVEL},
    [THREADS] = {"threads", 1, DF_MAX_THREADS},
    [HASH] = {"hash", 1, MAX_HASH_MIB},
    [SEED] = {"seed", 0, INT32_MAX},
    [MOVE_OVERHEAD] = {"moveoverhead", 0, 10000},
};

static df_solver_options wanted_options(const settings *chosen) {
    return (df_solver_options){.threads = (int)chosen->spins[THREADS],
                               .memory_bytes = (size_t)chosen->spins[HASH] << 20,
                               .variant = chosen->variant,
                               .no_book = !chosen->own_book};
}

settings open_settings(const invocation *call, int level) {
    /* Managers run games side by side, and expect one thread unless they ask for more. */
    invocation modest = *call;
    modest.solver.threads = call->solver.threads ? call->solver.threads : 1;
    int64_t mib = (int64_t)(call->solver.memory_bytes >> 20);
    settings chosen = {.spins = {[LEVEL] = level,
                                 [THREADS] = modest.solver.threads,
                                 [HASH] = mib ? mib : DF_DEFAULT_MEMORY_MIB,
                                 [MOVE_OVERHEAD] = USUAL_OVERHEAD_MS},
                       .own_book = !call->solver.no_book,
                       .width = call->width,
                       .height = call->height,
                       .variant = call->solver.variant,
                       .opened = open_engine(&modest)};
    chosen.in_use = wanted_options(&chosen);
    signal(SIGINT, SIG_DFL); /* there is nothing to save */
    return chosen;
}

void close_settings(settings *chosen) {
    close_engine(&chosen->opened);
}

void list_options(const settings *chosen) {
    for (spin each = 0; each < SPIN_COUNT; each++) {
        say("option name %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64,
            SPINS[each].name, chosen->spins[each], SPINS[each].min, SPINS[each].max);
    }
    say("option name ownbook type check default %s", chosen->own_book ? "true" : "false");
    say("option name size type string default %dx%d", chosen->width, chosen->height);
}

static bool change(settings *chosen, const char *name, const char *value) {
    name = is_word(name, "memory") ? SPINS[HASH].name : name;
    for (spin each = 0; each < SPIN_COUNT; each++) {
        int64_t *number = &chosen->spins[each];
        if (is_word(name, SPINS[each].name)) {
            return (word_as_integer(value, number) && *number >= SPINS[each].min &&
                    *number <= SPINS[each].max) ||
                   complain("%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                            name, SPINS[each].min, SPINS[each].max, value);
        }
    }
    if (is_word(name, "ownbook")) {
        chosen->own_book = is_word(value, "true");
        return chosen->own_book || is_word(value, "false") ||
               complain("ownbook takes true or false, not '%s'", value);
    }
    if (is_word(name, "size")) {
        return df_read_size(value, &chosen->width, &chosen->height) == DF_OK ||
               complain("size takes columns x rows, from 4x4 to 10x10, not '%s'", value);
    }
    return complain("there is no option '%s'", name);
}

bool solver_is_outdated(const settings *chosen) {
    df_solver_options wanted = wanted_options(chosen);
    return wanted.threads != chosen->in_use.threads ||
           wanted.memory_bytes != chosen->in_use.memory_bytes ||
           wanted.no_book != chosen->in_use.no_book;
}

void replace_solver(settings *chosen) {
    df_solver_options wanted = wanted_options(chosen);
    df_solver *solver;
    df_status status = df_solver_new(&wanted, &solver);
    if (status != DF_OK) {
        complain("the option is unchanged: %s", df_status_text(status));
        chosen->spins[THREADS] = chosen->in_use.threads;
        chosen->spins[HASH] = (int64_t)(chosen->in_use.memory_bytes >> 20);
        chosen->own_book = !chosen->in_use.no_book;
        return;
    }
    if (chosen->own_book && chosen->opened.book) {
        df_solver_set_book(solver, chosen->opened.book);
    }
    df_solver_free(chosen->opened.solver);
    chosen->opened.solver = solver;
    chosen->in_use = wanted;
}

void set_option(settings *chosen, char *rest) {
    if (!is_word(next_word(&rest), "name")) {
        complain("setoption takes 'name NAME value VALUE'");
        return;
    }
    const char *name = words_before(&rest, "value");
    settings changed = *chosen;
    if (change(&changed, name, words_before(&rest, ""))) {
        *chosen = changed;
    }
}
