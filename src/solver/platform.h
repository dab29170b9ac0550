/* The clock and threads. WebAssembly has no threads, so there none ever starts. */
#ifndef DF_SOLVER_PLATFORM_H
#define DF_SOLVER_PLATFORM_H

#include <stdbool.h>

#ifdef __wasm__
typedef int thread_handle;
#else
#include <pthread.h>
typedef pthread_t thread_handle;
#endif

double df_clock_seconds(void);
bool df_thread_start(thread_handle *thread, void *(*run)(void *), void *argument);
void df_thread_join(thread_handle thread);

#endif
