/* Lines of standard input, for the commands that hold a conversation. */
#ifndef CLI_IO_TYPED_LINE_H
#define CLI_IO_TYPED_LINE_H

#include "io/text.h"

/* The next line, without a byte-order mark or the space around it; NULL at the end. */
char *read_typed_line(text *buffer);

#endif
