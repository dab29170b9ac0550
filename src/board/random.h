/* SplitMix64: a seed gives the same numbers on every platform. */
#ifndef DF_BOARD_RANDOM_H
#define DF_BOARD_RANDOM_H

#include <stdint.h>

static inline uint64_t random_next(uint64_t *state) {
    uint64_t mixed = *state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* A number from 0 to count - 1. */
static inline int random_below(uint64_t *state, int count) {
    return (int)((random_next(state) >> 32) * (uint64_t)count >> 32);
}

#endif
