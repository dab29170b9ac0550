#include "ugi/go.h"

#include "ugi/words.h"

enum { P1_TIME, P2_TIME, P1_INC, P2_INC, MOVES_TO_GO, MOVE_TIME, DEPTH, NODES, FIELD_COUNT };
enum { NOT_GIVEN = -1, NODES_AT_DEPTH_ZERO = 256, MAX_DEPTH = 50, MAX_MOVES_PLANNED = 10 };

static const char *const FIELDS[FIELD_COUNT] = {"p1time",    "p2time",   "p1inc", "p2inc",
                                                "movestogo", "movetime", "depth", "nodes"};

static const double INSTANT = 1e-6;
static const double LONGEST = 1e8;
static const double SECONDS_WITHOUT_LIMITS = 5;
/* What the bot may need to choose a move once its search has stopped. */
static const double WIND_DOWN_SECONDS = 0.03;

static double lesser(double one, double other) {
    return one < other ? one : other;
}

static double seconds_of(int64_t milliseconds) {
    return milliseconds > 0 ? lesser((double)milliseconds / 1000, LONGEST) : 0;
}

static void allow(limits *plan, double seconds, double last_seconds) {
    last_seconds = last_seconds > INSTANT ? last_seconds : INSTANT;
    seconds = lesser(seconds, last_seconds - lesser(last_seconds / 2, WIND_DOWN_SECONDS));
    seconds = seconds > INSTANT ? seconds : INSTANT;
    plan->seconds = plan->seconds > 0 ? lesser(plan->seconds, seconds) : seconds;
    plan->last_seconds =
        plan->last_seconds > 0 ? lesser(plan->last_seconds, last_seconds) : last_seconds;
}

/* Late moves are solved at once, so the clock is shared among only the next few. */
static void allow_share_of_clock(limits *plan, const df_board *board, double clock,
                                 double increment, int64_t moves_to_go) {
    int free_cells = df_board_width(board) * df_board_height(board) - df_board_move_count(board);
    double moves = lesser(free_cells / 2.0 + 1, MAX_MOVES_PLANNED);
    moves = moves_to_go > 0 ? lesser(moves, (double)moves_to_go) : moves;
    double share = clock / moves + increment * 0.75;
    allow(plan, share, lesser(share + 2 * WIND_DOWN_SECONDS, clock / 2));
}

static bool read_fields(char *rest, int64_t values[FIELD_COUNT]) {
    bool infinite = false;
    for (const char *word; *(word = next_word(&rest));) {
        int field = 0;
        while (field < FIELD_COUNT && !is_word(word, FIELDS[field])) {
            field++;
        }
        int64_t value;
        if (is_word(word, "infinite")) {
            infinite = true;
        } else if (field == FIELD_COUNT) {
            complain("go does not take '%.40s'", word);
        } else if (word_as_integer(next_word(&rest), &value)) {
            values[field] = value > 0 ? value : 0;
        } else {
            complain("%s takes a whole number", FIELDS[field]);
        }
    }
    return infinite;
}

limits read_go_command(char *rest, const df_board *board, double overhead) {
    int64_t values[FIELD_COUNT];
    for (int field = 0; field < FIELD_COUNT; field++) {
        values[field] = NOT_GIVEN;
    }
    limits plan = {.infinite = read_fields(rest, values)};
    if (plan.infinite) {
        return plan;
    }
    int side = df_board_to_move(board) == DF_GOLD;
    if (values[P1_TIME + side] != NOT_GIVEN) {
        allow_share_of_clock(&plan, board, seconds_of(values[P1_TIME + side]) - overhead,
                             seconds_of(values[P1_INC + side]), values[MOVES_TO_GO]);
    }
    if (values[MOVE_TIME] != NOT_GIVEN) {
        allow(&plan, LONGEST, seconds_of(values[MOVE_TIME]) - overhead);
    }
    /* The search always looks to the end of the game, so a depth stands for an amount of work. */
    if (values[DEPTH] != NOT_GIVEN) {
        int depth = values[DEPTH] < MAX_DEPTH ? (int)values[DEPTH] : MAX_DEPTH;
        plan.nodes = (uint64_t)NODES_AT_DEPTH_ZERO << depth;
    }
    if (values[NODES] != NOT_GIVEN && (!plan.nodes || (uint64_t)values[NODES] < plan.nodes)) {
        plan.nodes = values[NODES] > 0 ? (uint64_t)values[NODES] : 1;
    }
    if (plan.seconds == 0 && plan.nodes == 0) {
        plan.seconds = SECONDS_WITHOUT_LIMITS;
    }
    return plan;
}
