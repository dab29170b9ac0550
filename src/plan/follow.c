/* Playing a plan out: what it asks of its player, and a defence that puts it to the test. */
#include "bot/columns.h"
#include "plan/plan.h"

/* How many of its own turns ahead the defence makes sure of lasting. */
enum { DEFENCE_TURNS = 5 };

/* The three steps of every turn after the first. */
static df_plan_step step_at(const df_plan *plan, const position *at, bitboard last_disc,
                            bitboard *cells, int *rule) {
    const geometry *shape = &plan->board.shape;
    bitboard playable = playable_cells(shape, at);
    bitboard threats = threat_cells(shape, opponent_discs(at), at->occupied);
    *cells = winning_drops(shape, at);
    if (*cells) {
        return DF_STEP_WIN;
    }
    *cells = threats & playable;
    if (*cells) {
        return DF_STEP_BLOCK;
    }
    int index = first_rule(&plan->list, last_disc, safe_cells(playable, threats), cells);
    *rule = *cells ? index : -1;
    return *cells ? DF_STEP_RULE : DF_STEP_NONE;
}

static bool is_players_turn(const df_plan *plan, const df_board *board) {
    const position *from = &plan->board.now;
    return board->shape.width == plan->board.shape.width &&
           board->shape.height == plan->board.shape.height && !df_board_is_over(board) &&
           (board->now.discs - from->discs) % 2 == 0 && !(from->occupied & ~board->now.occupied) &&
           (board->now.mover & from->occupied) == from->mover;
}

df_plan_step df_plan_follow(const df_plan *plan, const df_board *board, unsigned *columns,
                            int *rule) {
    const geometry *shape = &board->shape;
    *columns = 0;
    *rule = -1;
    if (plan->move < 0 || !is_players_turn(plan, board)) {
        return DF_STEP_NONE;
    }
    if (board->now.discs == plan->board.now.discs) {
        *columns = only_column(plan->move);
        return DF_STEP_FIRST_MOVE;
    }
    int last_column = board->moves[board->now.discs - 1];
    int last_row = column_height(shape, &board->now, last_column) - 1;
    bitboard cells = 0;
    df_plan_step step =
        step_at(plan, &board->now, cell_bit(shape, last_column, last_row), &cells, rule);
    *columns = columns_of(shape, cells);
    return step;
}

/* How many turns, up to `most`, the opponent can last after this reply. */
static int turns_lasted(const df_plan *plan, const position *at, bitboard reply, int most) {
    const geometry *shape = &plan->board.shape;
    position replied = after_taking(at, reply);
    bitboard answers = 0;
    int rule = 0;
    if (step_at(plan, &replied, reply, &answers, &rule) == DF_STEP_WIN) {
        return 0;
    }
    if (!answers || most == 1) {
        return most;
    }
    position answered = after_taking(&replied, lowest_cell(answers));
    bitboard replies = playable_cells(shape, &answered);
    int longest = replies ? 1 : most;
    for (; replies && longest < most; replies &= replies - 1) {
        int turns = 1 + turns_lasted(plan, &answered, lowest_cell(replies), most - 1);
        longest = turns > longest ? turns : longest;
    }
    return longest;
}

int df_plan_defence(const df_plan *plan, const df_board *board, uint64_t seed) {
    const geometry *shape = &board->shape;
    const position *at = &board->now;
    if (df_board_is_over(board) || shape->all_cells != plan->board.shape.all_cells) {
        return -1;
    }
    bitboard playable = playable_cells(shape, at);
    bitboard wins = winning_drops(shape, at);
    bitboard blocks = playable & threat_cells(shape, opponent_discs(at), at->occupied);
    bitboard best = wins ? wins : blocks;
    int longest = -1;
    for (bitboard left = best ? 0 : playable; left; left &= left - 1) {
        int turns = turns_lasted(plan, at, lowest_cell(left), DEFENCE_TURNS);
        if (turns >= longest) {
            best = (turns == longest ? best : 0) | lowest_cell(left);
            longest = turns;
        }
    }
    uint64_t random = seed_for_position(seed, at);
    return random_column(columns_of(shape, best), &random);
}
