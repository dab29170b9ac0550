#include "book/bytes.h"

#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1 ? 0xEDB88320U : 0))
#define CRC_NIBBLE(crc) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(crc))))
#define CRC_BYTE(crc) CRC_NIBBLE(CRC_NIBBLE(crc))
#define FOUR_OF(step, first) step(first), step((first) + 1), step((first) + 2), step((first) + 3)
#define SIXTEEN_OF(step) FOUR_OF(step, 0U), FOUR_OF(step, 4U), FOUR_OF(step, 8U), FOUR_OF(step, 12U)

/* A byte's step is the sum of its two halves' steps, and those can be looked up side by side. */
static const uint32_t low_steps[16] = {SIXTEEN_OF(CRC_BYTE)};
static const uint32_t high_steps[16] = {SIXTEEN_OF(CRC_NIBBLE)};

uint32_t df_crc32(uint32_t start, const uint8_t *bytes, size_t size) {
    uint32_t crc = ~start;
    for (size_t index = 0; index < size; index++) {
        crc ^= bytes[index];
        crc = crc >> 8 ^ low_steps[crc & 15] ^ high_steps[crc >> 4 & 15];
    }
    return ~crc;
}
