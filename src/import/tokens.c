#include "import/tokens.h"

#define TIME "%d%d?:%d%d![^ \t:,%])ap][%d:.,]*"
#define DATE "(20%d%d-%d%d-%d%dt?|%d%d?/%d%d?/%d+|%d%d-%d%d &(" TIME "))"
#define NUMBER "(-1|[012])"

/* The tokens that do not simply end at a space or a sign. The first that fits is taken. */
static const struct form {
    char role;
    const char *before;
    const char *text;
    const char *after;
} forms[] = {
    {CELL, "<?", ":%a[%w-]*:", "(%d+>)?"},                  /* :red_circle:, <:red:1234> */
    {CELL, ":", "%a+", "&[,%]]"},                           /* :red */
    {CELL, "%a%w*::", "%a+", ""},                           /* Cell::Red */
    {CELL, "%a[%w.]*%(", "[^(),[ ]+", "%)"},                /* Some(Red), np.int64(1) */
    {CELL, "<", "%a[%w.]*", ": [^>,]*>"},                   /* <Cell.RED: 1> */
    {CELL, "_", "[%a_]", "_![^|]"},                         /* |_X_| */
    {CELL, "&(__|rr|yy|xx|oo).", ".", "![^ |]"},            /* RR */
    {CELL, "", NUMBER "(%.0?)?", "&((-1(%.0?)?)+![^ %]])"}, /* 0-1-1 */
    {CELL, "%*%*", "[^* ]+", "%*%*&( |[|,\t] *.)"},         /* **X** */
    {CELL, "", "[%w.]", "%*%*$"},                           /* the end of a row in bold */
    {WORD, "%*%*", "row", "& "},                            /* **Row 6** */
    {' ', "", "%*%*", "&(. )"},                             /* the start of a row in bold */
    {STAMP, "&%d", "(" TIME "|" DATE ")", ""},
    {STAMP, "", "%w+:", "![^ %a]"},       /* Red: */
    {WORD, "!(b')", "(%a+'%a+|n/a)", ""}, /* it's */
    {' ', "", "\\", "&[_*.-]"},           /* Markdown's \_ */
    {RULE, "", "(:?-+:|:--+)", "&[ |]"},  /* and its rule below a heading */
    {' ', "", "%&nbsp;", ""},
    {'/', "", "(\\[nr]|<br ?/?>)", ""},
    {'[', "", "<td>", ""},
    {']', "", "</td>", ""},
    {':', "", "</?%a+>", ""},
};

static bool take_form(span *text, token *found) {
    for (const struct form *each = forms; each < forms + sizeof forms / sizeof *forms; each++) {
        span rest = *text;
        bool fits = df_take_pattern(&rest, each->before);
        const char *start = rest.at;
        fits = fits && df_take_pattern(&rest, each->text);
        span taken = {start, rest.at};
        if (fits && df_take_pattern(&rest, each->after) &&
            (each->role != CELL || df_symbol_of(taken))) {
            *found = (token){each->role, taken};
            *text = rest;
            return true;
        }
    }
    return false;
}

/* Whether each character is a cell, as in "..XO...", or they make a word. */
static bool is_packed(span chunk, bool is_alone) {
    size_t length = length_of(chunk);
    if (length < DF_MIN_SIDE) {
        return has_only(chunk, "XORYxory012._-*") && !is_word(chunk, "or");
    }
    if (!is_alone && is_like(chunk, "-?0%.%d+")) {
        return false;
    }
    uint8_t counts[0x80] = {0};
    int kinds = 0;
    size_t odd = 0;
    bool is_spelt = false;
    bool is_wordlike = true;
    for (const char *at = chunk.at; at < chunk.end; at++) {
        bool is_odd = !is_usual_symbol(symbol_of_character(*at));
        kinds += !counts[*at & 0x7F];
        counts[*at & 0x7F] = 1;
        odd += is_odd;
        is_spelt |= is_odd && *at >= 'a' && *at <= 'z';
        is_wordlike &=
            is_letter(*at) || is_digit(*at) || (at + 1 == chunk.end && is_among(*at, "?!>"));
    }
    /* A board has three kinds of cell. A fourth may be a slip or a row's number. */
    int most_kinds = !is_spelt || is_alone ? 3 : 0;
    if (is_wordlike && length <= strlen("short")) {
        most_kinds = odd ? 2 : 3;
    } else if (is_wordlike ? odd <= 1 : 3 * odd <= length) {
        most_kinds = length > strlen("short") || !is_letter(*chunk.at) ? 4 : 3;
    }
    return kinds <= most_kinds || starts_like(chunk, "(abcd|0123|1234)");
}

/* Shorter rules could be empty cells, and are told from those by the rows beside them. */
static bool is_rule(span chunk, char delimiter) {
    size_t length = length_of(chunk);
    bool is_long = length > DF_MAX_SIDE + 2;
    return has_only(chunk, "*")
               ? is_long && length != DF_STANDARD_WIDTH * DF_STANDARD_HEIGHT
               : has_only(chunk, "-+~_") &&
                     (is_long || is_among(*chunk.at, delimiter == '|' ? "+~-" : "+~"));
}

static bool is_sign(int character) {
    return !is_letter(character) && !is_digit(character) && character != '.' &&
           is_among(character, " ,|\t;&\"'`[](){}/\\:=<");
}

token df_take_token(span *text, span line, char delimiter) {
    int first = char_at(*text, 0);
    span chunk = {text->at, text->at + 1};
    token found = {CELL, chunk};
    if (first >= 0x80) {
        do {
            text->at++;
        } while ((char_at(*text, 0) & 0xC0) == 0x80);
        return (token){CELL, {chunk.at, text->at}};
    }
    if (is_sign(first)) {
        found.role = (char)first;
        text->at += !is_among(first, ":<&\\") || !take_form(text, &found);
        return found;
    }
    while (chunk.end < text->end && !(*chunk.end & 0x80) && !is_sign(*chunk.end)) {
        chunk.end++;
    }
    /* Most chunks are a single cell or a whole row, which none of the forms concern. */
    size_t length = length_of(chunk);
    bool is_alone = length == length_of(line);
    int next = char_at(*text, length);
    bool may_be_form = is_among(next, length <= 2 ? ":(/'" : ":('") ||
                       (length > 1 && (next == ']' || has_any(chunk, "*_-"))) ||
                       (length == 2 && chunk.at[1] == first);
    if (may_be_form && !is_alone && take_form(text, &found)) {
        return found;
    }
    text->at = chunk.end;
    bool is_cell = length == 1 || (!(is_alone && length >= DF_MIN_SIDE) && df_symbol_of(chunk));
    return (token){(char)(is_cell                      ? CELL
                          : is_rule(chunk, delimiter)  ? RULE
                          : is_packed(chunk, is_alone) ? CELLS
                                                       : WORD),
                   chunk};
}

span df_stamp_of(span line) {
    span rest = {line.at, find_char(line, ':') ? line.end : line.at};
    for (const char *start = rest.at; !is_empty(rest); start = ++rest.at) {
        if (is_digit(*start) && df_take_pattern(&rest, TIME)) {
            return (span){start, rest.at};
        }
    }
    return (span){line.at, line.at};
}
