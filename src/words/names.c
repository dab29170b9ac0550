/* Columns, cells, colours, outcomes, endings and levels. */
#include "dropfour/notation.h"
#include "dropfour/tasks.h"
#include "dropfour/words.h"

#define ROWS_OF(letter)                                                                            \
    {                                                                                              \
        letter "1", letter "2", letter "3", letter "4", letter "5", letter "6", letter "7",        \
            letter "8", letter "9", letter "10"                                                    \
    }

static bool is_within_a_side(int index) {
    return index >= 0 && index < DF_MAX_SIDE;
}

const char *df_column_name(int column) {
    static const char names[DF_MAX_SIDE][2] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J"};
    return is_within_a_side(column) ? names[column] : "?";
}

const char *df_cell_name(df_cell cell) {
    static const char names[DF_MAX_SIDE][DF_MAX_SIDE][sizeof "J10"] = {
        ROWS_OF("A"), ROWS_OF("B"), ROWS_OF("C"), ROWS_OF("D"), ROWS_OF("E"),
        ROWS_OF("F"), ROWS_OF("G"), ROWS_OF("H"), ROWS_OF("I"), ROWS_OF("J")};
    bool is_on_a_board = is_within_a_side(cell.column) && is_within_a_side(cell.row);
    return is_on_a_board ? names[cell.column][cell.row] : "?";
}

const char *df_color_name(df_color color) {
    return color == DF_RED ? "red" : color == DF_GOLD ? "gold" : NULL;
}

const char *df_color_title(df_color color) {
    return color == DF_RED ? "Red" : color == DF_GOLD ? "Gold" : NULL;
}

const char *df_outcome_name(df_outcome outcome) {
    static const char *const names[] = {"loss", "draw", "win"};
    return outcome >= DF_LOSS && outcome <= DF_WIN ? names[outcome - DF_LOSS] : "unknown";
}

const char *df_ending_name(df_ending ending) {
    return ending == DF_ENDED_BY_FOUR         ? "four"
           : ending == DF_ENDED_BY_FULL_BOARD ? "full_board"
                                              : NULL;
}

const char *df_mark_role_name(df_mark_role role) {
    static const char *const names[] = {"move", "key", "threat"};
    return (unsigned)role <= DF_MARK_THREAT ? names[role] : NULL;
}

const char *df_level_title(int level, bool has_time_limit) {
    static const char *const titles[] = {"Beginner", "Casual", "Keen", "Strong", "Expert"};
    if (level == DF_PERFECT_LEVEL) {
        return has_time_limit ? "Strongest" : "Perfect";
    }
    return level >= DF_MIN_LEVEL && level < DF_PERFECT_LEVEL ? titles[level - DF_MIN_LEVEL] : NULL;
}
