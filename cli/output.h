/* Messages, and standard output that never fails unnoticed. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <jansson.h>
#include <stdio.h>

#include "text.h"

/* One line on standard error, after "dropfour: ". Control characters are shown, not obeyed. */
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);
/* Reports, and ends the program with EXIT_REFUSED. */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
/* Has `fail` call this before it reports, to restore the terminal, say. NULL for nothing. */
void before_failure(void (*clean_up)(void));
/* Returns its argument, and fails if that is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

/* Ends the program if output is lost: quietly on a closed pipe, else naming the cause. */
void flush_output(void);
/* Flushes, and returns the program's exit status given the command's. */
int finish(int status);

void print_text(const text *out);
/* These two write one line and release `value`. print_json also flushes. */
void append_json(text *out, json_t *value);
void print_json(json_t *value);

/* A line on standard error that the next one, or any message, replaces. Only on a terminal. */
__attribute__((format(printf, 1, 2))) void show_status(const char *format, ...);
void clear_status(void);

/* Whether standard output is a terminal that wants colour. Honours NO_COLOR. */
bool use_color(void);

#endif
