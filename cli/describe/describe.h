/* The manual page and the shells' completions, made from the command descriptors. */
#ifndef CLI_DESCRIBE_DESCRIBE_H
#define CLI_DESCRIBE_DESCRIBE_H

#include "args/command.h"

void print_manual(void);
void print_bash_completions(void);
void print_zsh_completions(void);
void print_fish_completions(void);

/*
 * Visits the program itself, whose path is "dropfour", and then every command and subcommand, with
 * a path such as "dropfour book build".
 */
void for_each_command(void (*visit)(const command *entry, const char *path));

/* A command's own options, then its common ones, then --help; NULL past the last. */
const option_spec *option_at(const command *entry, int index);

/* Whether the words after a command name files. */
bool takes_files(const command *entry);

/* Prints `words`, with `escape` before each character that is among `special`. */
void print_escaped(const char *words, const char *special, const char *escape);
/* With a space between them. */
void print_choices(const option_spec *option);

#endif
