/* Little-endian numbers and checksums. */
#ifndef DF_BOOK_BYTES_H
#define DF_BOOK_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t load_u32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void store_u32(uint8_t *bytes, uint32_t value) {
    for (int index = 0; index < 4; index++) {
        bytes[index] = (uint8_t)(value >> 8 * index);
    }
}

/* The same as zlib's crc32(start, bytes, size). */
uint32_t df_crc32(uint32_t start, const uint8_t *bytes, size_t size);

#endif
