/* From the words of a command line to an invocation. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "command.h"

/* Ends the program on --help, --version and wrong usage. Reorders `words`. */
invocation parse_command_line(int count, char **words);

/* Names the fault and the help to read, and ends the program with EXIT_USAGE. */
__attribute__((format(printf, 2, 3))) _Noreturn void usage_error(const invocation *call,
                                                                 const char *format, ...);

#endif
