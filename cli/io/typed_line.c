#include "io/typed_line.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

char *read_typed_line(text *buffer) {
    if (getline(&buffer->bytes, &buffer->capacity, stdin) < 0) {
        return NULL;
    }
    char *start = buffer->bytes;
    if (strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        start += strlen(BYTE_ORDER_MARK);
    }
    start += strspn(start, " \t");
    char *end = start + strlen(start);
    while (end > start && isspace((unsigned char)end[-1])) {
        end--;
    }
    *end = '\0';
    return start;
}
