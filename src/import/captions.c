/* Sentences that say who began or whose turn it is. */
#include "import/marks.h"
#include "import/phrases.h"

/* By kind of caption. # is a side, and words such as "is" and "player" are left out. */
static const char *const phrases[] = {
    [BEGAN] = " # began , # begins , # started , # starts , # first , # moves first , # moved "
              "first , # goes first , # went first , first # ",
    [TO_MOVE] = " # to move , # to play , # turn , # moves next , # next , to move # , to play # , "
                "turn # , next # , current # ",
    [READER_PLAYS] =
        " you # , you play # , you playing # , your move # , # your move , # your turn ",
};

int df_parse_caption(span text, player *named) {
    /* Every phrase has several words, one of three letters, and few rows of cells do. */
    if (!has_any(text, " :=") || !has_word(text)) {
        return NO_CAPTION;
    }
    char said[256] = " ";
    player sides[sizeof said];
    size_t length = 1;
    const char *start = text.at;
    bool follows_player = false;
    for (span word;
         !is_empty(word = take_name(&text)) && length + length_of(word) + 2 < sizeof said;) {
        span before = stripped((span){start, word.at}, " (");
        bool is_number = is_one_of(word, "1 2 -1") &&
                         (follows_player || is_empty(before) || last_char(before) == ':');
        bool is_explained = starts_with(trimmed(text), "="); /* as in a legend */
        if ((is_side(word) || is_number) && !is_explained) {
            /* In "Player 2 (O)", the later name is the surer. */
            length -= length > 2 && said[length - 2] == '#' ? 2 : 0;
            df_color color = df_parse_color(word);
            sides[length] =
                (player){color ? color : DF_GOLD,
                         (char)(is_number && follows_player ? NO_SYMBOL : symbol_of_player(word)),
                         is_number};
            word = span_of("#");
        }
        follows_player = is_word(word, "player");
        if (!is_one_of(word, "it s is are re as the player now of for -")) {
            for (; !is_empty(word); word.at++) {
                said[length++] = (char)lower_case(*word.at);
            }
            said[length++] = ' ';
        }
    }
    const char *first_side = strchr(said, '#');
    for (int kind = TO_MOVE, tries = 0; first_side && tries < 3;
         kind = tries++ ? READER_PLAYS : BEGAN) {
        for (span rest = span_of(phrases[kind]); !is_empty(rest); take_word(&rest, ",")) {
            span phrase = take_until(&rest, ",");
            ptrdiff_t lead = find_char(phrase, '#') - phrase.at;
            for (const char *side = first_side; side; side = strchr(side + 1, '#')) {
                if (side - said >= lead && take_span(&(span){side - lead, said + length}, phrase)) {
                    *named = sides[side - said];
                    return kind;
                }
            }
        }
    }
    return NO_CAPTION;
}
