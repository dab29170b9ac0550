/* From the words of a command line to an invocation. */
#ifndef CLI_ARGS_OPTIONS_H
#define CLI_ARGS_OPTIONS_H

#include "args/command.h"

/* Ends the program on --help, --version and wrong usage. Reorders `words`. */
invocation parse_command_line(int count, char **words);

#endif
