/* --help and --version, made from the command descriptors. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

#include "command.h"
#include "text.h"

/* The help of the call's command, or of the program if it has none. */
void print_help(FILE *stream, const invocation *call);
void print_version(void);

/* Such as "dropfour book build". */
void append_command_name(text *out, const invocation *call);

#endif
