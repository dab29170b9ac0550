#include "import/move_lines.h"
#include "notation/moves.h"

typedef struct decimal {
    span whole;
    span fraction;
    int exponent;
} decimal;

/* A comma is a decimal point only before an exponent, since "4,4" is two moves. */
static bool parse_decimal(span text, decimal *number) {
    number->whole = take_digits(&text);
    bool has_comma = take_word(&text, ",");
    if (!has_comma) {
        take_word(&text, ".");
    }
    number->fraction = take_digits(&text);
    bool has_exponent = take_word(&text, "e");
    take_word(&text, has_exponent ? "+" : "");
    number->exponent = has_exponent ? take_number(&text) : 0;
    return !is_empty(number->whole) && is_empty(text) && number->exponent >= 0 &&
           (has_exponent || (!has_comma && has_only(number->fraction, "0")));
}

bool df_is_number(span text) {
    decimal number;
    return parse_decimal(text, &number);
}

df_status df_read_number_as_moves(reading *target, span text) {
    decimal number;
    parse_decimal(text, &number);
    if (number.exponent == 0 && has_only(number.fraction, "0")) {
        return df_read_game(target, number.whole);
    }
    size_t shift = (size_t)number.exponent;
    size_t length = length_of(number.whole) + shift;
    /* A double holds 15 digits, and the moves past them would be invented. */
    enum { EXACT_DIGITS = 15 };
    if (length_of(number.fraction) < shift || length > EXACT_DIGITS ||
        !has_only((span){number.fraction.at + shift, number.fraction.end}, "0")) {
        return REFUSE(target, ROUNDED, QUOTE(text));
    }
    char digits[EXACT_DIGITS];
    memcpy(digits, number.whole.at, length_of(number.whole));
    memcpy(digits + length_of(number.whole), number.fraction.at, shift);
    return df_read_game(target, (span){digits, digits + length});
}
