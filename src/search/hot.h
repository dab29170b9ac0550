#ifndef DF_SEARCH_HOT_H
#define DF_SEARCH_HOT_H

/* For the pieces of the search's one loop, whose arguments are often constants. */
#define HOT static inline __attribute__((always_inline))

/* For the pieces that it seldom needs, or that are too large to have twice. */
#define APART static __attribute__((noinline))

#endif
