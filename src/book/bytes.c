#include "book/bytes.h"

#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1 ? 0xEDB88320U : 0))
#define CRC_NIBBLE(crc) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(crc))))

static const uint32_t nibble_steps[16] = {
    CRC_NIBBLE(0U),  CRC_NIBBLE(1U),  CRC_NIBBLE(2U),  CRC_NIBBLE(3U),
    CRC_NIBBLE(4U),  CRC_NIBBLE(5U),  CRC_NIBBLE(6U),  CRC_NIBBLE(7U),
    CRC_NIBBLE(8U),  CRC_NIBBLE(9U),  CRC_NIBBLE(10U), CRC_NIBBLE(11U),
    CRC_NIBBLE(12U), CRC_NIBBLE(13U), CRC_NIBBLE(14U), CRC_NIBBLE(15U),
};

uint32_t df_crc32(uint32_t start, const uint8_t *bytes, size_t size) {
    uint32_t crc = ~start;
    for (size_t index = 0; index < size; index++) {
        crc ^= bytes[index];
        crc = crc >> 4 ^ nibble_steps[crc & 15];
        crc = crc >> 4 ^ nibble_steps[crc & 15];
    }
    return ~crc;
}
