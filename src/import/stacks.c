#include "import/stacks.h"

bool df_take_stacks(picture *drawn, const reading *target, stretch all, int parting) {
    int width = expected_width(target);
    int height = expected_height(target);
    if (count_parts(all, parting) != width || count_symbols(all, "._-*03456789ACDF") ||
        count_words(all)) {
        return false;
    }
    *drawn = (picture){width, height, .is_array = true, .is_by_column = true};
    bool could_be_rows = all.count >= width * DF_MIN_SIDE;
    const mark *next = all.marks;
    for (int i = 0; i < width * height; i++) {
        bool has_disc = next < all.marks + all.count && (i % height == 0 || next->gap < parting);
        could_be_rows &= has_disc == (i % height < all.count / width);
        drawn->marks[i] = has_disc ? *next++ : blank_mark();
    }
    return next == all.marks + all.count && !could_be_rows;
}

bool df_find_stacks(line_queue *lines, int start, const reading *target, drawing *found) {
    mark marks[DF_MAX_SIDE * (DF_MAX_SIDE + 1)];
    stretch all = {marks, 0};
    int count = 0;
    for (int first = 0; count < DF_MAX_SIDE; count++) {
        span text = text_at(lines, start + count);
        if (!find_char(text, ':') || !df_take_pattern(&text, "[-* ]*col(umn)? ?&(%w:)")) {
            break;
        }
        first = count ? first : *text.at;
        if (!is_among(first, "01Aa") || *text.at != first + count) {
            break;
        }
        text.at += strlen("1:");
        stretch discs = df_cut_marks(marks + all.count, DF_MAX_SIDE + 1, text);
        if (discs.count <= 1 && discs.count == count_symbols(discs, HOLE_SYMBOLS)) {
            marks[all.count] = blank_mark();
            discs.count = 1;
        }
        for (int i = 0; i < discs.count; i++) {
            marks[all.count++].gap = i ? GAP_NONE : GAP_END;
        }
    }
    found->end = start + count;
    found->fault.code = SAY_NOTHING;
    found->assumption = SAY_STACKS;
    /* No more than one number on each line is rather a score. */
    return count && (all.count > count || !count_symbols(all, "12N")) &&
           df_take_stacks(&found->drawn, target, all, GAP_END);
}
