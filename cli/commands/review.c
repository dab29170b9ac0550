#include "io/output.h"
#include "jobs/engine.h"
#include "jobs/input.h"
#include "json/position_json.h"
#include "json/review_json.h"

typedef struct reviewer {
    const invocation *call;
    df_solver *solver;
    df_board *board; /* before the move in hand */
    bool printed_any;
} reviewer;

/* Such as "win in 5". */
static void print_verdict(const df_board *board, int score) {
    if (score == 0) {
        printf("draw");
    } else {
        printf("%s in %d", df_outcome_name(score > 0 ? DF_WIN : DF_LOSS),
               df_score_distance(board, score));
    }
}

static void print_reason(const char *heading, const df_reason *reason) {
    char sentence[DF_SENTENCE_SIZE];
    printf("     %-7s %s\n", heading, df_reason_text(reason, sentence));
    if (reason->play.count > 2 || reason->code == DF_REASON_LINE) {
        printf("             Line:");
        for (int index = 0; index < reason->play.count; index++) {
            printf(" %s", df_column_name(reason->play.columns[index]));
        }
        printf("\n");
    }
}

static void print_move(const df_board *board, const df_move_review *move) {
    printf("%3d. %-4s %-3s %s", df_board_move_count(board) + 1, df_color_name(move->player),
           df_cell_name(move->cell), df_judgement_title(move->judgement));
    if (move->judgement != DF_UNJUDGED) {
        printf(": ");
        print_verdict(board, move->score_after);
    }
    if (move->better >= 0) {
        printf(" (best was %s: ", df_column_name(move->better));
        print_verdict(board, move->score_before);
        printf(")");
    }
    printf("\n");
    if (move->mistake) {
        print_reason("Why:", &move->reason);
        print_reason("Better:", &move->better_reason);
    }
}

/* A mistake has its reasons instead. */
static void print_finding(const df_board *game, const df_move_review *moves, int from, int index) {
    df_finding finding = df_finding_at(game, moves, from, index);
    if (finding != DF_FINDING_NONE && !moves[index].mistake) {
        char sentence[DF_SENTENCE_SIZE];
        printf("     %s: %s\n", df_finding_title(finding),
               df_finding_text(finding, game, index, &moves[index], sentence));
    }
}

static void print_moves(const df_board *game, const df_move_review *moves, int from,
                        df_board *board) {
    clear_status();
    df_board_reset(board, df_board_width(game), df_board_height(game), df_board_first(game));
    for (int index = 0; index < df_board_move_count(game); index++) {
        print_move(board, &moves[index]);
        print_finding(game, moves, from, index);
        df_board_play(board, df_board_move(game, index));
    }
}

static void print_player(df_color color, const df_player_summary *player) {
    if (player->chances > 0) {
        printf("Accuracy of %s: %d%% (%d of %d moves kept a win or a draw).\n",
               df_color_name(color), player->accuracy, player->chances - player->mistakes,
               player->chances);
    }
}

static void print_lost_start(const df_board *game, const df_move_review *moves, int from) {
    df_color loser = df_lost_from_start(game, moves, from);
    if (loser != DF_NO_COLOR) {
        int lesson = df_lesson_move(game, moves, from);
        printf("%s was lost from the start, against best play. Learn from move %d, %s's %s.\n",
               df_color_title(loser), lesson + 1, df_color_name(moves[lesson].player),
               df_cell_name(moves[lesson].cell));
    }
}

static void print_summary(const df_board *game, const df_move_review *moves, int from, bool whole) {
    df_review_summary summary;
    df_summarize_review(moves, df_board_move_count(game), &summary);
    df_color winner = df_board_winner(game);
    if (winner != DF_NO_COLOR) {
        printf("\nThe game was won by %s.\n", df_color_name(winner));
    } else {
        printf("\nThe game %s.\n", df_board_is_over(game) ? "was drawn" : "is not over");
    }
    if (summary.deciding_move >= 0) {
        const df_move_review *move = &moves[summary.deciding_move];
        printf("%s was move %d, %s's %s.\n",
               df_board_is_over(game) ? "What decided it" : "The last mistake",
               summary.deciding_move + 1, df_color_name(move->player), df_cell_name(move->cell));
    } else if (whole) {
        printf("Neither side made a mistake.\n");
    }
    print_lost_start(game, moves, from);
    if (!whole) {
        printf("This review is partial: it counts only the moves that were judged.\n");
    }
    print_player(DF_RED, &summary.red);
    print_player(DF_GOLD, &summary.gold);
}

static bool review(const df_record *record, const origin *where, void *context) {
    reviewer *task = context;
    const invocation *call = task->call;
    const df_board *game = record->board;
    if (!record->has_history && where->derived == df_board_move_count(game)) {
        return refuse(
            call, where,
            "a board does not say in which order its discs were played; a review needs the moves");
    }
    if (!call->json && task->printed_any) {
        printf("\n");
    }
    task->printed_any = true;
    df_review *made;
    df_review_options options = {.move_seconds = call->time_limit, .first_move = where->derived};
    df_review_new(game, &options, &made);
    df_request request = make_request(call, DF_GOAL_SCORE);
    request.seconds = 0; /* --time-limit is for each move */
    df_status stop = df_review_run(task->solver, allocated(made), &request);
    int unjudged = df_review_unjudged(made);
    if (call->json) {
        print_json(
            review_json(game, df_review_moves(made), options.first_move, call->reading.zero_based));
    } else {
        print_moves(game, df_review_moves(made), options.first_move, task->board);
        print_summary(game, df_review_moves(made), options.first_move, unjudged == 0);
    }
    df_review_free(made);
    if (unjudged > 0) {
        flush_output();
        report("%s%s: %d of %d moves not judged", where->prefix, stop_reason(stop), unjudged,
               df_board_move_count(game));
    }
    return unjudged == 0;
}

static int run(const invocation *call) {
    engine opened = open_engine(call);
    reviewer task = {.call = call, .solver = opened.solver, .board = new_board(call)};
    int status = for_each_position(call, review, &task);
    df_board_free(task.board);
    close_engine(&opened);
    return status;
}

const command review_command = {
    .name = "review",
    .summary = "Judge every move of a game, with the better move and the reason",
    .usage = "[GAME...]",
    .description =
        "A mistake is a move that throws away a win or a draw. Verdicts are for the player\n"
        "who moved. --time-limit applies to each move.",
    .examples = (const char *const[]){"review 4455673", "review --file games.txt --json", NULL},
    .common = TAKES_INPUT | TAKES_SOLVER | TAKES_TIME_LIMIT | TAKES_JSON,
    .max_arguments = ANY_NUMBER,
    .run = run,
};
