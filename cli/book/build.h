/* `dropfour book build`. */
#ifndef CLI_BOOK_BUILD_H
#define CLI_BOOK_BUILD_H

#include "args/command.h"

extern const command book_build_command;

#endif
