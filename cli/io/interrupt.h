/* Ctrl-C: the first asks the work to stop and say what it has, the second ends the program. */
#ifndef CLI_IO_INTERRUPT_H
#define CLI_IO_INTERRUPT_H

#include <dropfour.h>

/* From now on Ctrl-C sets `interrupted`, and cancels `solver` unless that is NULL. */
void catch_interrupt(df_solver *solver);
/* For work that saves when it stops: SIGTERM and SIGHUP then act as the first Ctrl-C does. */
void catch_termination(void);
bool interrupted(void);

typedef enum readiness { READY, NOT_READY, INTERRUPTED } readiness;

/* Waits until there is something to read, or Ctrl-C. -1 milliseconds means no limit. */
readiness wait_for_input(int descriptor, int milliseconds);

#endif
