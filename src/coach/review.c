#include "coach/play.h"
#include "coach/reason.h"

static df_judgement judgement_of(int before, int after) {
    if (outcome_of(after) == outcome_of(before)) {
        return after == before ? DF_BEST_MOVE : DF_KEEPS_RESULT;
    }
    return before > 0 ? DF_THROWS_WIN : DF_THROWS_DRAW;
}

static void judge(budget *work, const df_board *board, df_move_review *review) {
    int column = review->cell.column;
    df_board next = board_with(board, column);
    review->score_after = -df_budget_score(work, &next);
    review->score_before = df_budget_score(work, board);
    review->before = outcome_of(review->score_before);
    review->after = outcome_of(review->score_after);
    review->judgement = judgement_of(review->score_before, review->score_after);
    review->mistake = review->after != review->before;
    if (work->status != DF_OK || review->judgement == DF_BEST_MOVE) {
        return;
    }
    review->better = df_clearest_column(work, board, review->score_before);
    if (review->mistake) {
        review->reason = df_find_reason(work, board, column);
        /* Of equal moves, recommend the one that the sentence names. */
        if (review->reason.code == DF_REASON_LEAVES_KEY_CELL) {
            review->better = review->reason.marks[1].cell.column;
        }
        review->better_reason = df_find_reason(work, board, review->better);
    }
}

df_status df_review_move(df_solver *solver, const df_board *game, int index,
                         const df_request *request, df_move_review *review) {
    *review = (df_move_review){.before = DF_UNKNOWN,
                               .after = DF_UNKNOWN,
                               .better = -1,
                               .reason.outcome = DF_UNKNOWN,
                               .better_reason.outcome = DF_UNKNOWN};
    int column = df_board_move(game, index);
    if (column < 0) {
        return DF_ERROR_ARGUMENT;
    }
    df_board board = *game;
    while (board.now.discs > index) {
        df_board_undo(&board);
    }
    review->player = df_board_to_move(&board);
    review->cell = cell_of_drop(&board, column);

    budget work = df_budget_start(solver, request);
    df_move_review judged = *review;
    judge(&work, &board, &judged);
    if (work.status == DF_OK) {
        *review = judged;
    }
    return work.status;
}

static void set_accuracy(df_player_summary *player) {
    int kept = player->chances - player->mistakes;
    player->accuracy = player->chances ? 100 * kept / player->chances : -1;
}

void df_summarize_review(const df_move_review *moves, int count, df_review_summary *summary) {
    *summary = (df_review_summary){.deciding_move = -1};
    for (int index = 0; index < count; index++) {
        const df_move_review *move = &moves[index];
        df_player_summary *player = move->player == DF_RED ? &summary->red : &summary->gold;
        player->chances += move->before == DF_WIN || move->before == DF_DRAW;
        player->mistakes += move->mistake;
        if (move->mistake || move->judgement == DF_UNJUDGED) {
            summary->deciding_move = move->mistake ? index : -1;
        }
    }
    set_accuracy(&summary->red);
    set_accuracy(&summary->gold);
}
