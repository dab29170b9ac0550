#include "coach/findings.h"

#include "board/board.h"
#include "board/score.h"

static int distance_at(const df_board *game, int index, int score) {
    return score_distance(game->shape.cells, index, score);
}

static bool is_short_win(const df_board *game, const df_move_review *move, int index) {
    return move->before == DF_WIN &&
           distance_at(game, index, move->score_before) <= DF_SHORT_DISTANCE;
}

/* The findings that do not depend on the rest of the game. */
static df_finding own_finding(const df_board *game, const df_move_review *move, int index) {
    int best = move->score_before;
    if (move->judgement == DF_UNJUDGED ||
        move->score_after >= least_sound_score(best, distance_at(game, index, best))) {
        return DF_FINDING_NONE;
    }
    if (is_short_win(game, move, index)) {
        return DF_FINDING_MISSES_SHORT_WIN;
    }
    bool loses_soon =
        move->after == DF_LOSS && distance_at(game, index, move->score_after) <= DF_SHORT_DISTANCE;
    return loses_soon ? DF_FINDING_ALLOWS_SHORT_LOSS : DF_FINDING_MISTAKE;
}

typedef struct lesson {
    int index;
    df_finding finding;
} lesson;

/* Walks back from the end, as far as the moves are judged. */
static lesson find_lesson(const df_board *game, const df_move_review *moves, int from) {
    const lesson none = {.index = -1};
    df_color winner = df_board_winner(game);
    if (winner == DF_NO_COLOR) {
        return none;
    }
    lesson short_loss = none;
    lesson shortened = none;
    lesson win = none;
    int most_time_lost = 0;
    int index = df_board_move_count(game) - 1;
    for (; index >= from && moves[index].judgement != DF_UNJUDGED; index--) {
        const df_move_review *move = &moves[index];
        lesson own = {index, own_finding(game, move, index)};
        int time_lost = move->score_before - move->score_after;
        if (move->mistake) {
            return own;
        }
        if (move->player == winner) {
            bool shows_win = is_short_win(game, move, index) && time_lost == 0;
            win = shows_win ? (lesson){index, DF_FINDING_SHOWS_WIN} : win;
        } else if (own.finding != DF_FINDING_NONE) {
            short_loss = short_loss.index < 0 ? own : short_loss;
        } else if (time_lost > most_time_lost) {
            most_time_lost = time_lost;
            shortened = (lesson){index, DF_FINDING_SHORTENS_DEFENCE};
        }
    }
    /* An unjudged move may be the mistake that decided the game. */
    if (index >= from) {
        return none;
    }
    if (short_loss.index >= 0) {
        return short_loss;
    }
    return shortened.index >= 0 ? shortened : win;
}

int df_lesson_move(const df_board *game, const df_move_review *moves, int from) {
    return find_lesson(game, moves, from < 0 ? 0 : from).index;
}

df_finding df_finding_at(const df_board *game, const df_move_review *moves, int from, int index) {
    if (index < from || df_board_move(game, index) < 0) {
        return DF_FINDING_NONE;
    }
    lesson first = find_lesson(game, moves, from < 0 ? 0 : from);
    return index == first.index ? first.finding : own_finding(game, &moves[index], index);
}

df_color df_lost_from_start(const df_board *game, const df_move_review *moves, int from) {
    int index = df_lesson_move(game, moves, from);
    return index < 0 || moves[index].mistake ? DF_NO_COLOR : other_color(df_board_winner(game));
}
