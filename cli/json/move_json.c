#include "json/move_json.h"

#include "io/output.h"

json_t *moves_json(const df_board *board, bool zero_based) {
    char moves[DF_MOVES_TEXT_SIZE];
    df_write_position(board, DF_FORMAT_MOVES, &(df_write_options){.zero_based = zero_based}, moves,
                      sizeof moves);
    return json_string(moves);
}

json_t *game_json(const char *key, const df_board *board, bool zero_based) {
    return allocated(json_pack("{so so* si si ss}", key, moves_json(board, zero_based),
                               "zero_based", zero_based ? json_true() : NULL, "width",
                               df_board_width(board), "height", df_board_height(board), "first",
                               df_color_name(df_board_first(board))));
}

json_t *letter_json(int column) {
    return column < 0 ? json_null() : json_string(df_column_name(column));
}

json_t *move_json(const df_board *board, int level, const df_choice *choice, bool zero_based) {
    json_t *object = game_json("moves", board, zero_based);
    json_object_update_new(
        object,
        allocated(json_pack("{si so si sb}", "level", level, "column", letter_json(choice->column),
                            "move", choice->column + !zero_based, "proven", choice->proven)));
    return object;
}
