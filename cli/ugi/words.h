/* Taking a command apart. Words match in either case. */
#ifndef CLI_UGI_WORDS_H
#define CLI_UGI_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* Cuts the next word off the front of `*rest`; "" at the end. */
char *next_word(char **rest);
/* Cuts off and trims all that precedes the word `marker`, or the end, and drops the marker. */
char *words_before(char **rest, const char *marker);
bool is_word(const char *word, const char *wanted);
bool word_as_integer(const char *word, int64_t *number);

/* Sends one line to the manager. Safe from any thread. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);
/* Sends "info string error: ...", and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

#endif
