#include "jobs/scoring.h"

enum { PONS_BOOK = SCORING_OPTION_COUNT };

static int run(const invocation *call) {
    if (call->own[PONS_BOOK].given) {
        report("note: -b is ignored, as dropfour has a book of its own; --book names another");
    }
    scoring *answers = scoring_start(call);
    input_hooks hooks = scoring_hooks(answers);
    read_records(call, &hooks);
    return scoring_finish(answers);
}

const command solve_command = {
    .name = "solve",
    .summary = "Print the exact score of each position",
    .usage = "[POSITION...]",
    .description =
        "The score is for the side to move: 0 is a draw, above 0 a win, below 0 a loss,\n"
        "and the sooner the game ends the further it is from 0. Without a position or\n"
        "--file, positions are read from standard input.",
    .examples = (const char *const[]){"solve 4453", "solve -a start", "solve < positions.txt",
                                      "solve --csv --file games.csv > scored.csv", NULL},
    .options =
        (const option_spec[]){
            SCORING_OPTIONS,
            [PONS_BOOK] = {"pons-book", 'b', OPTION_PATH, "FILE",
                           .help = "Ignored, for scripts written for Pons's solver"},
            {0}},
    .common = TAKES_INPUT | TAKES_EVERY_PLY | TAKES_JSON | TAKES_TIME_LIMIT | TAKES_SOLVER,
    .max_arguments = ANY_NUMBER,
    .run = run,
};
