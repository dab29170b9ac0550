/* Prints every column's verdict, and the bot's move. Usage: analyze [POSITION] */
#include <stdio.h>

#include <dropfour.h>

static df_status analyze(df_solver *solver, const df_board *board) {
    df_analysis analysis;
    df_status status = df_analyze(solver, board, NULL, &analysis);
    if (status != DF_OK) {
        return status;
    }
    printf("Score: %d\n", analysis.position.lower);
    for (int column = 0; column < analysis.width; column++) {
        char text[DF_VERDICT_TEXT_SIZE];
        printf("%s: %s\n", df_column_name(column), df_column_text(&analysis, column, text));
    }

    df_choice choice;
    status = df_bot_move(solver, board, DF_PERFECT_LEVEL, 1, NULL, &choice);
    if (status == DF_OK) {
        printf("The bot plays %s\n", df_column_name(choice.column));
    }
    return status;
}

int main(int count, char **words) {
    df_board *board = NULL;
    df_solver *solver = NULL;
    df_error error = {DF_OK, ""};

    df_status status = df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &board);
    if (status == DF_OK) {
        status = df_read_position(count > 1 ? words[1] : "4453", NULL, board, &error);
    }
    if (status == DF_OK) {
        status = df_solver_new(NULL, &solver);
    }
    if (status == DF_OK) {
        status = analyze(solver, board);
    }
    if (status != DF_OK) {
        fprintf(stderr, "%s\n", *error.message ? error.message : df_status_text(status));
    }
    df_solver_free(solver);
    df_board_free(board);
    return status == DF_OK ? 0 : 1;
}
