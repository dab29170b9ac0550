/* The course in play: how far a game kept to it, and how many games some of its cards cover. */
#include <stdlib.h>

#include "board/error.h"
#include "bot/budget.h"
#include "plan/course.h"

/* Takes up the board's card, if it has one. On a symmetric board either side of it will do. */
static void meet_card(const df_course *course, const df_board *board, int next_move, df_plan *plan,
                      df_course_place *place) {
    const course_turn *turn = df_course_turn(course, board);
    if (!turn || turn->card == NO_CARD) {
        return;
    }
    df_plan mirrored = df_mirror_plan(&turn->plan);
    bool fits = same_position(&turn->plan.board.now, &board->now);
    bool mirror_fits = same_position(&mirrored.board.now, &board->now);
    *plan = !fits || (mirror_fits && next_move == mirrored.move) ? mirrored : turn->plan;
    plan->board = *board;
    place->card = turn->card;
}

df_status df_course_follow(const df_course *course, const df_board *game, int derived,
                           df_course_place *place, df_plan **plan, df_error *error) {
    if (!is_standard(game)) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "the course is for the 7x6 board");
    }
    df_board board;
    df_board_reset(&board, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, game->first);
    df_plan current = no_plan_yet(&board);
    for (*place = (df_course_place){0};; place->turn++) {
        int move = place->turn < game->now.discs ? game->moves[place->turn] : -1;
        if (!current.has_rules && place->turn % 2 == 0 && place->turn >= derived) {
            meet_card(course, &board, move, &current, place);
        }
        bool has_met_a_card = current.move >= 0;
        if (move < 0 && !has_met_a_card) {
            return df_refuse(
                error, DF_ERROR_INPUT,
                "this board is no card of the course; to follow the game to it, give its moves");
        }
        place->step = df_plan_follow(&current, &board, &place->columns, &place->rule);
        place->has_left = has_met_a_card && move >= 0 && place->turn % 2 == 0 &&
                          !(place->columns & only_column(move));
        if (move < 0 || place->has_left) {
            df_status status = plan ? df_plan_hand_over(&current, plan) : DF_OK;
            return status == DF_OK ? DF_OK : df_refuse(error, status, "%s", df_status_text(status));
        }
        df_board_play(&board, move);
    }
}

typedef struct coverage {
    const df_course *course;
    const bool *known;
    int level;
    double *shares; /* by turn; negative until it is worked out */
} coverage;

static double share_from(const coverage *self, const df_board *board) {
    const course_turn *turn = df_course_turn(self->course, board);
    if (!turn) {
        return winning_drops(&board->shape, &board->now) ? 1 : 0;
    }
    bool is_known = turn->card == NO_CARD || self->known[turn->card];
    if (!is_known || turn->plan.has_rules) {
        return is_known;
    }
    double *share = &self->shares[turn - self->course->turns];
    if (*share < 0) {
        df_board moved = board_with(&turn->plan.board, turn->plan.move);
        double covered = 0;
        for (int reply = 0; reply < DF_STANDARD_WIDTH; reply++) {
            double chance = share_of_reply(&turn->odds, self->level - DF_MIN_LEVEL, reply);
            if (chance > 0 && df_board_can_play(&moved, reply)) {
                df_board replied = board_with(&moved, reply);
                covered += chance * share_from(self, &replied);
            }
        }
        *share = covered;
    }
    return *share;
}

df_status df_course_coverage(const df_course *course, const bool *known, int level, double *share) {
    if (level < DF_MIN_LEVEL || level > DF_PERFECT_LEVEL) {
        return DF_ERROR_ARGUMENT;
    }
    coverage self = {course, known, level, malloc((size_t)course->turn_count * sizeof(double))};
    if (!self.shares) {
        return DF_ERROR_MEMORY;
    }
    for (int turn = 0; turn < course->turn_count; turn++) {
        self.shares[turn] = -1;
    }
    *share = share_from(&self, &course->turns[0].plan.board);
    free(self.shares);
    return DF_OK;
}
