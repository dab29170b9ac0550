/*
 * Every export answers with one JSON object, so that no caller depends on the layout of a struct.
 * The text lasts until the next reply begins. A key is NULL inside an array.
 */
#ifndef DF_WASM_REPLY_H
#define DF_WASM_REPLY_H

#include <dropfour.h>

/* Declares and begins an export: EXPORT(hint, double seconds) { ... return reply_end(); } */
#define EXPORT(name, ...)                                                                          \
    const char *export_##name(__VA_ARGS__);                                                        \
    __attribute__((export_name(#name))) const char *export_##name(__VA_ARGS__)

void reply_begin(void);
const char *reply_end(void);

/* Whole replies. Without an `error`, the message is the status's own text. */
const char *reply_failure(df_status status, const df_error *error);
const char *reply_status(df_status status, const df_error *error);

void reply_object(const char *key);
void reply_object_end(void);
void reply_array(const char *key);
void reply_array_end(void);

void reply_null(const char *key);
void reply_bool(const char *key, bool value);
void reply_int(const char *key, int64_t value);
/* Null for -1. */
void reply_optional(const char *key, int value);
/* Null for NULL. */
void reply_text(const char *key, const char *text);
void reply_ints(const char *key, const int *values, int count);
/* "red", "gold" or null. */
void reply_color(const char *key, df_color color);
void reply_outcome(const char *key, df_outcome outcome);
void reply_cell(const char *key, df_cell cell);
void reply_cells(const char *key, const df_cell *cells, int count);
/* The board as a Game: its size, who began, and the moves. */
void reply_game(const char *key, const df_board *board);

#endif
