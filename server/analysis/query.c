#include "analysis/query.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/platform.h"
#include "io/report.h"

/* Each is handed to the reader of each position. */
enum { MAX_OTHER_PARAMETERS = 64 };

bool read_integer(const char *value, int64_t min, int64_t max, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    return end != value && !*end && !errno && *number >= min && *number <= max;
}

reply bad_value_reply(const char *name, const char *wanted, const char *value) {
    return error_reply(MHD_HTTP_BAD_REQUEST, "%s takes %s, not '%.40s'", name, wanted, value);
}

/* Returns what the parameter takes, if its value is something else. */
static const char *take_parameter(query *asked, const field *given) {
    const char *name = given->name;
    const char *value = given->value;
    df_read_options *reading = &asked->reading;
    int64_t number;
    if (strcmp(name, "size") == 0) {
        bool fits = df_read_size(value, &reading->width, &reading->height) == DF_OK;
        return fits ? NULL : "columns x rows, from 4x4 to 10x10";
    }
    if (strcmp(name, "first") == 0) {
        reading->first = strcasecmp(value, "gold") == 0 ? DF_GOLD : DF_RED;
        return strcasecmp(value, df_color_name(reading->first)) == 0 ? NULL : "red or gold";
    }
    if (strcmp(name, "level") == 0) {
        bool fits = read_integer(value, DF_MIN_LEVEL, DF_PERFECT_LEVEL, &number);
        asked->level = (int)number;
        return fits ? NULL : "a whole number from 1 to 6";
    }
    if (strcmp(name, "seed") == 0) {
        bool fits = read_integer(value, 0, INT64_MAX, &number);
        asked->seed = (uint64_t)number;
        asked->has_seed = true;
        return fits ? NULL : "a whole number from 0";
    }
    if (strcmp(name, "time-limit") == 0 || strcmp(name, "time_limit") == 0) {
        char *end;
        asked->seconds = strtod(value, &end);
        return !*end && asked->seconds > 0 ? NULL : "a number of seconds above 0";
    }
    add_field(strcmp(name, "pos") == 0 ? &asked->positions : &asked->others, name, value,
              given->length);
    return NULL;
}

bool read_query(const request *sent, const df_read_options *defaults, const char *own, query *asked,
                reply *refusal) {
    *asked = (query){.given = collect_parameters(sent),
                     .reading = *defaults,
                     .level = DF_PERFECT_LEVEL,
                     .seed = fresh_seed()};
    asked->reading.typed = !asked->given.pos_is_file;
    for (size_t index = 0; index < asked->given.all.count && !refusal->status; index++) {
        const field *each = &asked->given.all.items[index];
        const char *wanted =
            own && strcmp(each->name, own) == 0 ? NULL : take_parameter(asked, each);
        if (wanted) {
            *refusal = bad_value_reply(each->name, wanted, each->value);
        } else if (asked->others.count > MAX_OTHER_PARAMETERS) {
            *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "more than %d parameters are unknown",
                                   MAX_OTHER_PARAMETERS);
        }
    }
    if (!refusal->status && asked->positions.count == 0) {
        *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "pos is missing; try ?pos=4453");
    }
    return !refusal->status;
}

void query_free(query *asked) {
    parameters_free(&asked->given);
    free(asked->positions.items);
    free(asked->others.items);
}

static df_reader *open_text(const query *asked, const char *bytes, size_t length,
                            const df_read_options *reading) {
    df_reader *reader = NULL;
    df_reader_from_bytes(bytes, length, reading, &reader);
    allocated(reader);
    df_reader_set_audience(reader, DF_FOR_HTTP);
    for (size_t index = 0; index < asked->others.count; index++) {
        const field *each = &asked->others.items[index];
        df_reader_set_parameter(reader, each->name, each->value);
    }
    return reader;
}

df_reader *open_position(const query *asked, const field *position) {
    return position->length ? open_text(asked, position->value, position->length, &asked->reading)
                            : open_text(asked, "start", strlen("start"), &asked->reading);
}

/* The reader knows the ways of saying that columns count from 0, so it is asked what "1" is. */
static int first_column_number(const query *asked) {
    df_reader *reader = open_text(asked, "1", 1, &asked->reading);
    const df_record *record = df_reader_next(reader);
    int number = record && record->board ? 1 - df_board_move(record->board, 0) : 1;
    df_reader_free(reader);
    return number;
}

bool read_column(const query *asked, const char *name, const df_board *board, int *column,
                 reply *refusal) {
    int width = df_board_width(board);
    int first = first_column_number(asked);
    int64_t number;
    if (read_integer(name, first, first + width - 1, &number)) {
        *column = (int)number - first;
        return true;
    }
    for (*column = 0; *column < width; ++*column) {
        if (strcasecmp(name, df_column_name(*column)) == 0) {
            return true;
        }
    }
    *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "column takes A to %s or %d to %d, not '%.40s'",
                           df_column_name(width - 1), first, first + width - 1, name);
    return false;
}
