#include "ugi/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "io/output.h"

enum { COMPLAINT_SIZE = 320 };

static const char SPACES[] = " \t\r\n";

char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, SPACES);
    char *end = word + strcspn(word, SPACES);
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

char *words_before(char **rest, const char *marker) {
    char *start = *rest + strspn(*rest, SPACES);
    char *end = start;
    char *word = start;
    size_t length;
    while ((length = strcspn(word, SPACES)) > 0 &&
           (length != strlen(marker) || strncasecmp(word, marker, length) != 0)) {
        end = word + length;
        word = end + strspn(end, SPACES);
    }
    *rest = word + length;
    *end = '\0';
    return start;
}

bool is_word(const char *word, const char *wanted) {
    return strcasecmp(word, wanted) == 0;
}

bool word_as_integer(const char *word, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(word, &end, 10);
    return end != word && !*end && !errno;
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flockfile(stdout);
    vprintf(format, arguments);
    putchar('\n');
    flush_output();
    funlockfile(stdout);
    va_end(arguments);
}

bool complain(const char *format, ...) {
    char message[COMPLAINT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* Quoted input must not break the line, or the manager's decoding of it. */
    for (char *at = message; *at; at++) {
        *at = isprint((unsigned char)*at) ? *at : '?';
    }
    say("info string error: %s", message);
    return false;
}
