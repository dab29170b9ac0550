/* Memory for a table's buckets. */
#ifndef DF_SEARCH_TABLE_MEMORY_H
#define DF_SEARCH_TABLE_MEMORY_H

#include "search/table.h"

enum { HUGE_PAGE_BYTES = 2 << 20 };

typedef struct table_memory {
    void *block;
    size_t block_bytes;
    bucket *buckets;
    uint32_t count;
} table_memory;

/* Reserves empty buckets, at least one. The system supplies a page when it is first touched. */
bool df_table_reserve(table_memory *memory, size_t bytes);
void df_table_release(table_memory *memory);
void df_table_empty(table_memory *memory);

/* Stores a table's entries in a larger one for the same board size, which may begin with it. */
void df_table_copy(const table *from, const table *into);

#endif
