#include "io/output.h"
#include "io/platform.h"
#include "jobs/engine.h"
#include "jobs/input.h"
#include "json/move_json.h"

enum { LEVEL, SEED };

static const option_spec options[] = {
    [LEVEL] = {"level", .kind = OPTION_INTEGER, .value_name = "N",
               .help = "From 1, a beginner, to 6, perfect", .min = DF_MIN_LEVEL,
               .max = DF_PERFECT_LEVEL, .fallback = "6"},
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "N",
              .help = "Repeat the same choices; without it they vary", .max = INT64_MAX},
    {0},
};

typedef struct bot {
    const invocation *call;
    df_solver *solver;
    int level;
    uint64_t next_seed; /* without --seed */
} bot;

static bool choose(const df_record *record, const origin *where, void *context) {
    bot *player = context;
    const invocation *call = player->call;
    const df_board *board = record->board;
    df_request request = make_request(call, DF_GOAL_BEST);
    bool own_limit = request.seconds == 0;
    request.seconds = own_limit ? df_move_seconds(player->solver, board) : request.seconds;
    uint64_t seed = call->own[SEED].given ? (uint64_t)call->own[SEED].integer : player->next_seed++;

    df_choice choice;
    df_status status = df_bot_move(player->solver, board, player->level, seed, &request, &choice);
    if (choice.column < 0) {
        return refuse(call, where, "%s", df_status_text(status));
    }
    if (call->json) {
        print_json(move_json(board, player->level, &choice, call->reading.zero_based));
    } else {
        printf("%d\n", choice.column + !call->reading.zero_based);
    }
    if (status == DF_OK || choice.proven) {
        return true;
    }
    report("%s%s: the move is not proven best", where->prefix, stop_reason(status));
    return own_limit && status == DF_LIMIT_REACHED;
}

static int run(const invocation *call) {
    engine opened = open_engine(call);
    bot player = {call, opened.solver, (int)call->own[LEVEL].integer, fresh_seed()};
    int status = for_each_position(call, choose, &player);
    close_engine(&opened);
    return status;
}

const command move_command = {
    .name = "move",
    .summary = "Print the column that the bot plays",
    .usage = "[POSITION...] [--level 1..6] [--seed N]",
    .description =
        "Levels 1 to 5 err as people do. Level 6 plays a best column; when time runs out\n"
        "it plays a sound one and says so. Except on tiny boards and on 7x6 with the\n"
        "opening book, it thinks for at most two seconds unless --time-limit says otherwise.",
    .examples = (const char *const[]){"move 4453", "move 4453 --level 2 --seed 7",
                                      "move start --size 10x10 --json", NULL},
    .options = options,
    .common = TAKES_INPUT | TAKES_SOLVER | TAKES_TIME_LIMIT | TAKES_JSON,
    .max_arguments = ANY_NUMBER,
    .run = run,
};
