/* Prints the empty board's score, and the nodes searched for it. It is C++ as well as C. */
#include <stdio.h>

#include <dropfour.h>

int main(void) {
    df_board *board = NULL;
    df_solver *solver = NULL;
    static df_request request;
    request.nodes = 1000;
    df_verdict verdict;
    bool solved = df_board_new(7, 6, DF_RED, &board) == DF_OK &&
                  df_solver_new(NULL, &solver) == DF_OK &&
                  df_solve(solver, board, &request, &verdict) == DF_OK;
    if (solved) {
        printf("%d %d\n", verdict.lower, (int)df_solver_nodes(solver));
    }
    df_solver_free(solver);
    df_board_free(board);
    return 0;
}
