/* Memory for a table's buckets. */
#ifndef DF_SEARCH_TABLE_MEMORY_H
#define DF_SEARCH_TABLE_MEMORY_H

#include "search/table.h"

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

/* Stores every entry of a table that no other thread uses in another, for the same board size. */
void df_table_copy(const table *from, const table *into);

#endif
