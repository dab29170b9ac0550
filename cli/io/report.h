/* Messages and the status line on standard error, and ending the program with a cause. */
#ifndef CLI_IO_REPORT_H
#define CLI_IO_REPORT_H

#include <stdbool.h>

enum { EXIT_OK = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 };

/* One line on standard error, after "dropfour: ". Control characters are shown, not obeyed. */
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);
/* Reports, and ends the program with EXIT_REFUSED. */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
/* Has `fail` call this before it reports, to restore the terminal, say. NULL for nothing. */
void before_failure(void (*clean_up)(void));
/* Returns its argument, and fails if that is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

/* A line on standard error that the next one, or any message, replaces. Only on a terminal. */
__attribute__((format(printf, 1, 2))) void show_status(const char *format, ...);
void clear_status(void);

/* Whether standard output is a terminal that wants colour. Honours NO_COLOR. */
bool use_color(void);

#endif
