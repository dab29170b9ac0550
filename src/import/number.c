#include "import/move_lines.h"
#include "notation/moves.h"

/* A double holds 15 digits, and the moves past them would be invented. */
enum { EXACT_DIGITS = 15 };

bool df_read_as_number(reading *target, span text) {
    span rest = text;
    span whole = take_digits(&rest);
    bool has_comma = char_at(rest, 0) == ',';
    rest.at += is_among(char_at(rest, 0), ".,");
    span fraction = take_digits(&rest);
    bool has_exponent = take_word(&rest, "e+") || take_word(&rest, "e");
    int shift = has_exponent ? take_number(&rest) : 0;
    bool is_whole = shift == 0 && has_only(fraction, "0");
    /* A comma is a decimal point only before an exponent, since "4,4" is two moves. */
    if (is_empty(whole) || !is_empty(rest) || shift < 0 ||
        (!has_exponent && (has_comma || !is_whole))) {
        return false;
    }
    size_t length = length_of(whole) + (size_t)shift;
    if (is_whole) {
        df_read_game(target, whole);
    } else if (length_of(fraction) < (size_t)shift || length > EXACT_DIGITS ||
               !has_only((span){fraction.at + shift, fraction.end}, "0")) {
        REFUSE(target, ROUNDED, QUOTE(text));
    } else {
        char digits[EXACT_DIGITS];
        memcpy(digits, whole.at, length_of(whole));
        memcpy(digits + length_of(whole), fraction.at, (size_t)shift);
        df_read_game(target, (span){digits, digits + length});
    }
    return true;
}
