/* --help and --version, made from the command descriptors. */
#ifndef CLI_ARGS_HELP_H
#define CLI_ARGS_HELP_H

#include <stdio.h>

#include "args/command.h"

/* The help of the call's command, or of the program if it has none. */
void print_help(FILE *stream, const invocation *call);
void print_version(void);

#endif
