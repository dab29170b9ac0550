#include <time.h>

#include "args/usage.h"
#include "io/interrupt.h"
#include "io/output.h"
#include "jobs/input.h"
#include "jobs/long_job.h"
#include "prove/prove.h"
#include "json/position_json.h"

enum { FOLDER, WEAK, STATUS, SPLIT, JOB, SAVE_EVERY, STOP_AFTER };

static const option_spec options[] = {
    [FOLDER] = {"dir", .kind = OPTION_PATH, .value_name = "FOLDER", .required = true,
                .help = "Where this proof keeps its progress"},
    [WEAK] = {"weak", 'w', .help = "Prove only the outcome: -1, 0 or 1 for a loss, draw or win"},
    [STATUS] = {"status", .help = "Say how far the proof is, and change nothing"},
    [SPLIT] = {"split", .kind = OPTION_INTEGER, .value_name = "COUNT", .min = 1,
               .max = PROOF_MAX_JOBS,
               .help = "List about this many jobs to run next; none once the proof is complete"},
    [JOB] = {"job", .kind = OPTION_TEXT, .value_name = "NAME",
             .help = "Do only this job, from --split"},
    [SAVE_EVERY] = SAVE_EVERY_OPTION,
    [STOP_AFTER] = STOP_AFTER_OPTION,
    {0},
};

/* Below this share, an estimate of the time left is more noise than news. */
static const double LEAST_TELLING_SHARE = 1e-6;

/* `pace` is seconds for each second of CPU time, or 0 to speak of CPU time. */
static text progress_text(const proof_progress *progress, double pace) {
    text line = {0};
    text_format(&line, "score from %d to %d; at least %d? %.*f%% done", progress->verdict.lower,
                progress->verdict.upper, progress->target, progress->share_done < 0.01 ? 3 : 1,
                100 * progress->share_done);
    if (progress->share_done >= LEAST_TELLING_SHARE) {
        double left = progress->cpu_seconds * (1 - progress->share_done) / progress->share_done;
        char words[DURATION_SIZE];
        text_format(&line, ", about %s%s left", duration_text(pace > 0 ? left * pace : left, words),
                    pace > 0 ? "" : " of CPU time");
    }
    return line;
}

static void report_progress(df_proof *proof) {
    proof_progress progress = df_proof_progress(proof);
    text line = progress_text(&progress, 0);
    report("%s", line.bytes);
    text_free(&line);
}

static bool show_progress(const proof_progress *progress, void *context) {
    long_job *run = context;
    double seconds = long_job_seconds(run);
    if (seconds >= 1) {
        text line = progress_text(progress, seconds * CLOCKS_PER_SEC / ((double)clock() + 1));
        long_job_show(run, "%s", line.bytes);
        text_free(&line);
    }
    return !long_job_should_stop(run);
}

static void print_answer(const invocation *call, const proof_task *task, df_verdict verdict) {
    int score = 0;
    proven_score(&verdict, task->goal, &score);
    text line = {0};
    text_append_position(&line, task->board, DF_FORMAT_MOVES,
                         &(df_write_options){.zero_based = call->reading.zero_based});
    text_format(&line, " %d\n", score);
    print_text(&line);
    text_free(&line);
}

static void print_status(const invocation *call, const proof_task *task, df_proof *proof) {
    proof_progress progress = df_proof_progress(proof);
    if (progress.finished) {
        printf("Complete: ");
        print_answer(call, task, progress.verdict);
    } else {
        text line = progress_text(&progress, 0);
        printf("Open:     %s\n", line.bytes);
        text_free(&line);
    }
    char words[DURATION_SIZE];
    printf("Searched: %.0f million positions in %s of CPU time\n", (double)progress.all_nodes / 1e6,
           duration_text(progress.all_cpu_seconds, words));
}

static void print_job(const char *name) {
    puts(name);
}

static bool work(const invocation *call, df_proof *proof, long_job *run) {
    *run = long_job_begin(call, &call->own[STOP_AFTER]);
    df_solver *solver = run->engine.solver;
    df_error error;
    const option_value *split = &call->own[SPLIT];
    df_status status = split->given
                           ? df_proof_split(proof, solver, (int)split->integer, print_job, &error)
                           : df_proof_run(proof, solver, &error);
    close_engine(&run->engine);
    clear_status();
    /* A job's time is meant to run out: the next split divides what is left of it. */
    if (status == DF_CANCELLED && call->own[JOB].given && !interrupted()) {
        return true;
    }
    if (status == DF_CANCELLED || (status == DF_OK && !df_proof_progress(proof).finished)) {
        report_progress(proof);
    }
    if (status != DF_OK) {
        report("%s", status == DF_CANCELLED ? STOPPED_AND_SAVED : error.message);
    }
    return status == DF_OK;
}

static bool prove(const invocation *call, const df_board *board) {
    long_job run;
    proof_task task = {.board = board,
                       .goal = call->own[WEAK].given ? DF_GOAL_OUTCOME : DF_GOAL_SCORE,
                       .folder = call->own[FOLDER].text,
                       .job = call->own[JOB].given ? call->own[JOB].text : NULL,
                       .save_seconds = call->own[SAVE_EVERY].seconds,
                       .on_progress = show_progress,
                       .context = &run};
    df_proof *proof;
    df_error error;
    if (df_proof_open(&task, &proof, &error) != DF_OK) {
        fail("%s", error.message);
    }
    bool done = true;
    if (call->own[STATUS].given) {
        print_status(call, &task, proof);
    } else {
        done = df_proof_progress(proof).finished || work(call, proof, &run);
        if (done && !task.job && !call->own[SPLIT].given) {
            print_answer(call, &task, df_proof_progress(proof).verdict);
        }
    }
    df_proof_close(proof);
    return done;
}

/* The one position of the input. */
typedef struct subject {
    df_board *board;
    int count;
} subject;

static bool take_position(const df_record *record, const origin *where, void *context) {
    (void)where;
    subject *found = context;
    df_board_copy(found->board, record->board);
    if (++found->count > 1) {
        fail("a proof is of one position, and there are more");
    }
    return true;
}

static int run(const invocation *call) {
    if (call->own[STATUS].given + call->own[SPLIT].given + call->own[JOB].given > 1) {
        usage_error(call, "give only one of --status, --split and --job");
    }
    if (!*call->own[FOLDER].text) {
        usage_error(call, "--dir needs the name of a folder");
    }
    subject found = {.board = new_board(call)};
    int status = EXIT_OK;
    if (call->argument_count || call->file) {
        status = for_each_position(call, take_position, &found);
        if (status == EXIT_OK && !found.count) {
            fail("there is no position to prove");
        }
    }
    if (status == EXIT_OK && !prove(call, found.board)) {
        status = EXIT_REFUSED;
    }
    df_board_free(found.board);
    return status;
}

const command prove_command = {
    .name = "prove",
    .summary = "Solve a position that takes hours or days, on one machine or many",
    .usage = "[POSITION] --dir FOLDER",
    .description =
        "Prints the moves and the score, as solve does; without a position, for the\n"
        "empty board. However a proof is stopped, the same command goes on from there.\n"
        "To share the work out, run each line of --split as a --job, gather their files\n"
        "in the folder, and repeat until --split lists nothing. It uses no book.",
    .examples = (const char *const[]){"prove --size 7x7 --dir proof --memory 4000",
                                      "prove --size 8x6 --dir proof --split 16", NULL},
    .options = options,
    .common = TAKES_INPUT | (TAKES_SOLVER & ~TAKES_BOOK),
    .max_arguments = 1,
    .run = run,
};
