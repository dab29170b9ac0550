/* The theme that teaches a reason. */
#include "coach/reason.h"
#include "coach/threats.h"
#include "words/reasons.h"

df_theme df_theme_of(const df_reason *reason, const df_board *board) {
    df_theme theme = df_reason_theme(reason->code);
    const df_mark *last = &reason->marks[reason->mark_count - 1];
    if ((theme == DF_THEME_FOUR || theme == DF_THEME_BLOCK) && is_diagonal(&last->line)) {
        return DF_THEME_DIAGONAL;
    }
    /* What is prepared two drops before the end can only be a double threat. */
    if (reason->code == DF_REASON_PREPARES_WIN && reason->distance == 3) {
        return DF_THEME_DOUBLE_THREAT;
    }
    bool quiet = theme == DF_THEME_NONE || reason->code == DF_REASON_OPENS_KEY_CELL ||
                 reason->code == DF_REASON_LEAVES_KEY_CELL ||
                 reason->code == DF_REASON_LEAVES_CONTESTED_CELL || reason->distant;
    return quiet && board->now.discs <= OPENING_DISCS ? DF_THEME_OPENING : theme;
}
