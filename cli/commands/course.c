#include "args/usage.h"
#include "coursegen/coursegen.h"
#include "io/drawing.h"
#include "io/interrupt.h"
#include "io/output.h"
#include "io/plan_drawing.h"
#include "jobs/input.h"
#include "jobs/long_job.h"
#include "json/move_json.h"
#include "json/plan_json.h"

extern const unsigned char builtin_course[];
extern const size_t builtin_course_size;

enum { MAKE, ROUNDS };

static const option_spec options[] = {
    [MAKE] = {"make", .kind = OPTION_PATH, .value_name = "JOURNAL",
              .help = "Compute a course, keeping the work in this file"},
    [ROUNDS] = {"rounds", .kind = OPTION_INTEGER, .value_name = "N", .min = 1,
                .max = COURSE_MAX_ROUNDS, .fallback = "4",
                .help = "For --make: each doubles the time, and makes the course smaller"},
    {0},
};

static bool show_progress(const course_progress *progress, bool round_is_over, void *context) {
    (void)context;
    text line = {0};
    text_format(&line, "round %d: about %d cards, %d of them plans with a median of %d rules",
                progress->round, progress->cards, progress->plans, progress->median_rules);
    if (round_is_over) {
        report("%s", line.bytes);
    } else {
        show_status("%s", line.bytes);
    }
    text_free(&line);
    return !interrupted();
}

static int make(const invocation *call) {
    engine opened = open_engine(call);
    course_job job = {opened.solver, call->own[MAKE].text, (int)call->own[ROUNDS].integer,
                      .on_progress = show_progress};
    df_error error;
    df_status status = df_make_course(&job, stdout, &error);
    close_engine(&opened);
    if (status != DF_OK) {
        report("%s", status == DF_CANCELLED ? STOPPED_AND_SAVED : error.message);
    }
    return status == DF_OK ? EXIT_OK : EXIT_REFUSED;
}

static void print_cards(const invocation *call, const df_course *course) {
    df_write_options writing = {.zero_based = call->reading.zero_based};
    text out = {0};
    for (int index = 0; index < df_course_card_count(course); index++) {
        const df_plan *card = df_course_card(course, index);
        if (call->json) {
            append_json(&out, card_json(card, writing.zero_based));
        } else {
            text_append_position(&out, df_plan_board(card), DF_FORMAT_MOVES, &writing);
            text_format(&out, ": drop in %s.\n", df_column_name(df_plan_move(card)));
            draw_rules(&out, card);
        }
    }
    print_text(&out);
    text_free(&out);
}

typedef struct tutor {
    const invocation *call;
    const df_course *course;
    bool has_printed;
} tutor;

static json_t *place_json(const df_board *game, const df_course_place *reached, const df_plan *card,
                          bool zero_based) {
    json_t *columns = json_array();
    for (unsigned left = reached->columns; left; left &= left - 1) {
        json_array_append_new(columns, letter_json(__builtin_ctz(left)));
    }
    json_t *rest = json_pack("{so so so}", "left_at",
                             reached->has_left ? json_integer(reached->turn + 1) : json_null(),
                             "columns", columns, "card", card_json(card, zero_based));
    json_t *object = game_json("moves", game, zero_based);
    json_object_update_new(object, allocated(rest));
    return object;
}

static void print_place(const df_course_place *reached, const df_plan *card, bool follows_another) {
    text out = {0};
    text_append(&out, follows_another ? "\n" : "");
    if (reached->has_left) {
        text_format(&out, "Move %d left the course, which plays", reached->turn + 1);
    } else {
        text_format(&out, "The game keeps to the course%s",
                    reached->columns ? ", which plays" : "");
    }
    for (unsigned left = reached->columns; left; left &= left - 1) {
        text_format(&out, " %s%s", left == reached->columns ? "" : "or ",
                    df_column_name(__builtin_ctz(left)));
    }
    text_append(&out, ". Its last card is:\n\n");
    draw_board(&out, df_plan_board(card), use_color());
    text_format(&out, "\nDrop in %s.\n", df_column_name(df_plan_move(card)));
    draw_plan_details(&out, card);
    print_text(&out);
    text_free(&out);
}

static bool follow(const df_record *record, const origin *where, void *context) {
    tutor *self = context;
    df_course_place reached;
    df_plan *card;
    df_error error;
    if (df_course_follow(self->course, record->board, where->derived, &reached, &card, &error)) {
        return refuse(self->call, where, "%s", error.message);
    }
    if (self->call->json) {
        print_json(place_json(record->board, &reached, card, self->call->reading.zero_based));
    } else {
        print_place(&reached, card, self->has_printed);
        self->has_printed = true;
    }
    df_plan_free(card);
    return true;
}

/* A width of 0 means that no size was given. */
static bool is_standard_size(const df_read_options *reading) {
    return reading->width == 0 ||
           (reading->width == DF_STANDARD_WIDTH && reading->height == DF_STANDARD_HEIGHT);
}

static int run(const invocation *call) {
    bool has_games = call->argument_count || call->file;
    if (call->own[MAKE].given && (has_games || call->json)) {
        usage_error(call, "--make takes no game and no --json");
    }
    if (call->own[ROUNDS].given && !call->own[MAKE].given) {
        usage_error(call, "--rounds goes with --make");
    }
    if (!has_games && !is_standard_size(&call->reading)) {
        usage_error(call, "the course is for the 7x6 board");
    }
    if (call->own[MAKE].given) {
        return make(call);
    }
    df_course *course;
    df_error error;
    if (df_course_open((const char *)builtin_course, builtin_course_size, &course, &error)) {
        fail("%s", error.message);
    }
    int status = EXIT_OK;
    if (has_games) {
        status = for_each_position(call, follow, &(tutor){.call = call, .course = course});
    } else {
        print_cards(call, course);
    }
    df_course_free(course);
    return status;
}

const command course_command = {
    .name = "course",
    .summary = "Print the cards with which the first player always wins",
    .usage = "[GAME...]",
    .description =
        "Each card gives one winning move, or a plan that finishes the game. They cover\n"
        "every defence on 7x6, and the likeliest come first. With a game, it says where\n"
        "the first player left the course, or what the course plays next.",
    .examples = (const char *const[]){"course", "course --json", "course 4443",
                                      "course --make course.journal > course.tsv", NULL},
    .options = options,
    .common = TAKES_INPUT | TAKES_SOLVER | TAKES_JSON,
    .max_arguments = ANY_NUMBER,
    .run = run,
};
