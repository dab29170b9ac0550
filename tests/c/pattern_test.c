/* The patterns that the reader describes text with. */
#include "notation/pattern.h"
#include "support/testing.h"

static void a_pattern_takes_what_fits(void **state) {
    (void)state;
    static const struct {
        const char *pattern;
        const char *text;
        int taken; /* or -1 if it does not fit */
    } cases[] = {
        {"", "a", 0},           {"red", "REDS", 3},      {"red", "re", -1},
        {"%d+", "12a", 2},      {"%d+", "a", -1},        {"%a*%d?", "ab12", 3},
        {"%w+", "a_1-", 3},     {"%(.%)", "(x)", 3},     {"[%d%]|]+", "1]|a", 3},
        {"[^ ]+", "ab c", 2},   {"[^ ]", "", -1},        {"(ab|a|c)+", "abacd", 4},
        {"(a(b|c)|d)", "d", 1}, {"(a(b|c)|d)", "c", -1}, {"([|)]|b)", "b", 1},
        {"a$", "a", 1},         {"a$", "ab", -1},        {"a!b", "ac", 1},
        {"a!b", "ab", -1},      {"a&(bc)", "abc", 1},    {"a&b", "a", -1},
        {"a*a", "aa", -1},      {"(a|ab)c", "abc", -1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        span text = span_of(cases[i].text);
        bool fits = df_take_pattern(&text, cases[i].pattern);
        assert_int_equal(fits, cases[i].taken >= 0);
        assert_int_equal(text.at - cases[i].text, fits ? cases[i].taken : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_pattern_takes_what_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
