/* Wrong usage of a command. */
#ifndef CLI_ARGS_USAGE_H
#define CLI_ARGS_USAGE_H

#include "args/command.h"
#include "io/text.h"

/* Such as "dropfour book build". */
void append_command_name(text *out, const invocation *call);

/* Names the fault and the help to read, and ends the program with EXIT_USAGE. */
__attribute__((format(printf, 2, 3))) _Noreturn void usage_error(const invocation *call,
                                                                 const char *format, ...);

#endif
