#include "prove/file.h"

#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/file.h"
#include "book/format.h"
#include "bookgen/bookgen.h"

#define PROOF_MAGIC "\211DF4PROF"

/* Offsets in the header. The first fields are a book's, with the root's discs for its depth. */
enum {
    PROOF_VERSION = 1,
    PROOF_ROOT = HEADER_DIRECTORY,
    ROOT_SIZE = 2 * DF_MAX_SIDE,
    PROOF_NODES = PROOF_ROOT + ROOT_SIZE,
    PROOF_MILLISECONDS = PROOF_NODES + 8,
    PROOF_TARGET_MILLISECONDS = PROOF_MILLISECONDS + 8,
    PROOF_TARGET = PROOF_TARGET_MILLISECONDS + 8,
    PROOF_COUNT = PROOF_TARGET + 4,
    PROOF_FACTS = PROOF_COUNT + 4,
};

/* Offsets in a fact. */
enum { FACT_BACK = 0, FACT_COLUMN = 4, FACT_LOWER, FACT_UPPER, FACT_WORK, FACT_SIZE };

enum { MOST_WORK = 64 };

static uint64_t load_u64(const uint8_t *bytes) {
    return load_u32(bytes) | (uint64_t)load_u32(bytes + 4) << 32;
}

static void store_u64(uint8_t *bytes, uint64_t value) {
    store_u32(bytes, (uint32_t)value);
    store_u32(bytes + 4, (uint32_t)(value >> 32));
}

/* Each column as a number: the mover's discs, and a set bit just above the top disc. */
static void store_root(uint8_t bytes[ROOT_SIZE], const ledger *facts) {
    const position *root = &facts->entries[ROOT_ENTRY].at;
    memset(bytes, 0, ROOT_SIZE);
    for (int column = 0; column < facts->shape.width; column++) {
        unsigned cells = column_bits(&facts->shape, root->mover, column) |
                         1U << column_height(&facts->shape, root, column);
        *bytes++ = (uint8_t)cells;
        *bytes++ = (uint8_t)(cells >> 8);
    }
}

/* Returns what is wrong with the file as a whole, or NULL. */
static const char *fault_of(const uint8_t *file, size_t size, const ledger *facts) {
    if (size < MAGIC_SIZE || memcmp(file, PROOF_MAGIC, MAGIC_SIZE) != 0) {
        return "is not a file of a dropfour proof";
    }
    if (size > HEADER_VERSION && file[HEADER_VERSION] > PROOF_VERSION) {
        return "has a format newer than this dropfour reads";
    }
    size_t checked = size - CHECKSUM_SIZE;
    if (checked < PROOF_FACTS + FACT_SIZE || file[HEADER_VERSION] != PROOF_VERSION ||
        checked - PROOF_FACTS != (uint64_t)load_u32(file + PROOF_COUNT) * FACT_SIZE ||
        df_crc32(0, file, checked) != load_u32(file + checked)) {
        return "is damaged or cut short";
    }
    if (file[HEADER_WIDTH] != facts->shape.width || file[HEADER_HEIGHT] != facts->shape.height) {
        return "belongs to a proof on a board of another size";
    }
    uint8_t root[ROOT_SIZE];
    store_root(root, facts);
    return memcmp(root, file + PROOF_ROOT, ROOT_SIZE) != 0
               ? "belongs to a proof of another position"
               : NULL;
}

/* `positions` has room for those of all the file's facts. */
static df_status merge_facts(const char *path, const uint8_t *file, position *positions,
                             ledger *facts, df_error *error) {
    const geometry *shape = &facts->shape;
    positions[0] = facts->entries[ROOT_ENTRY].at;
    for (uint32_t each = 0; each < load_u32(file + PROOF_COUNT); each++) {
        const uint8_t *fact = file + PROOF_FACTS + (size_t)each * FACT_SIZE;
        uint32_t back = load_u32(fact + FACT_BACK);
        int column = fact[FACT_COLUMN];
        int32_t number = ROOT_ENTRY;
        if (each > 0) {
            const position *from = back > 0 && back <= each ? &positions[each - back] : NULL;
            if (!from || column >= shape->width || position_is_over(shape, from) ||
                !landing_cell(shape, from, column)) {
                return df_refuse(error, DF_ERROR_INPUT, "%s is damaged", path);
            }
            positions[each] = after_drop(shape, from, column);
            number = df_ledger_reach(facts, from, column);
        }
        if (number == NO_ENTRY) {
            return refuse_memory(error);
        }
        bounds proven = {(int8_t)fact[FACT_LOWER], (int8_t)fact[FACT_UPPER]};
        if (!df_ledger_narrow(facts, number, proven, min_int(fact[FACT_WORK], MOST_WORK))) {
            return df_refuse(error, DF_ERROR_INPUT, "%s contradicts what is already proven", path);
        }
    }
    return DF_OK;
}

df_status df_proof_file_read(const char *path, ledger *facts, effort *spent, df_error *error) {
    uint8_t *file = NULL;
    size_t size = 0;
    df_status status = df_read_file(path, PROOF_MAGIC, &file, &size, error);
    if (status != DF_OK) {
        return status;
    }
    const char *fault = fault_of(file, size, facts);
    if (fault) {
        free(file);
        return df_refuse(error, DF_ERROR_INPUT, "%s %s", path, fault);
    }
    *spent = (effort){.nodes = load_u64(file + PROOF_NODES),
                      .milliseconds = load_u64(file + PROOF_MILLISECONDS),
                      .target = (int32_t)load_u32(file + PROOF_TARGET),
                      .target_milliseconds = load_u64(file + PROOF_TARGET_MILLISECONDS)};
    position *positions = calloc(load_u32(file + PROOF_COUNT), sizeof *positions);
    status = positions ? merge_facts(path, file, positions, facts, error) : refuse_memory(error);
    free(positions);
    free(file);
    return status;
}

/* Returns their count. `indexes` has room for each entry's index in the file. */
static uint32_t store_facts(uint8_t *fact, const ledger *facts, const bool *chosen,
                            uint32_t *indexes) {
    uint32_t count = 0;
    for (int32_t number = 0; number < facts->count; number++) {
        const entry *each = &facts->entries[number];
        if (chosen[number]) {
            indexes[number] = count++;
            store_u32(fact + FACT_BACK, number ? indexes[number] - indexes[each->parent] : 0);
            fact[FACT_COLUMN] = each->column;
            fact[FACT_LOWER] = (uint8_t)each->known.lower;
            fact[FACT_UPPER] = (uint8_t)each->known.upper;
            fact[FACT_WORK] = each->work;
            fact += FACT_SIZE;
        }
    }
    return count;
}

df_status df_proof_file_write(const char *path, const ledger *facts, const bool *chosen,
                              effort spent, df_error *error) {
    uint8_t *file = malloc(PROOF_FACTS + (size_t)facts->count * FACT_SIZE + CHECKSUM_SIZE);
    uint32_t *indexes = calloc((size_t)facts->count, sizeof *indexes);
    df_status status = file && indexes ? DF_OK : refuse_memory(error);
    if (file && indexes) {
        start_header(file, PROOF_MAGIC, PROOF_VERSION, facts->shape.width, facts->shape.height,
                     facts->entries[ROOT_ENTRY].at.discs);
        store_root(file + PROOF_ROOT, facts);
        store_u64(file + PROOF_NODES, spent.nodes);
        store_u64(file + PROOF_MILLISECONDS, spent.milliseconds);
        store_u64(file + PROOF_TARGET_MILLISECONDS, spent.target_milliseconds);
        store_u32(file + PROOF_TARGET, (uint32_t)spent.target);
        uint32_t count = store_facts(file + PROOF_FACTS, facts, chosen, indexes);
        store_u32(file + PROOF_COUNT, count);
        size_t checked = PROOF_FACTS + (size_t)count * FACT_SIZE;
        store_u32(file + checked, df_crc32(0, file, checked));
        status = df_save_file(path, file, checked + CHECKSUM_SIZE, error);
    }
    free(indexes);
    free(file);
    return status;
}
