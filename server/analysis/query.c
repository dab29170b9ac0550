#include "analysis/query.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "io/output.h"
#include "io/platform.h"

typedef struct query_reader {
    query *asked;
    reply *refusal;
} query_reader;

static bool read_integer(const char *value, int64_t min, int64_t max, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    return end != value && !*end && !errno && *number >= min && *number <= max;
}

/* Returns what the parameter takes if the value is something else. Unknown names are ignored. */
static const char *take_setting(query *asked, const char *name, const char *value) {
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
        return fits ? NULL : "a whole number from 0";
    }
    if (strcmp(name, "time-limit") == 0) {
        char *end;
        double seconds = strtod(value, &end);
        asked->seconds = seconds < asked->seconds ? seconds : asked->seconds;
        return !*end && seconds > 0 ? NULL : "a number of seconds above 0";
    }
    return NULL;
}

static enum MHD_Result take_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      size_t name_length, const char *value, size_t length) {
    (void)kind;
    (void)name_length;
    query_reader *in = context;
    value = value ? value : "";
    if (strcmp(name, "pos") == 0) {
        if (in->asked->position) {
            *in->refusal = error_reply(MHD_HTTP_BAD_REQUEST, "pos is given twice");
            return MHD_NO;
        }
        in->asked->echo = in->asked->position = value;
        in->asked->position_length = length;
        return MHD_YES;
    }
    const char *wanted = take_setting(in->asked, name, value);
    if (wanted) {
        *in->refusal =
            error_reply(MHD_HTTP_BAD_REQUEST, "%s takes %s, not '%.40s'", name, wanted, value);
    }
    return wanted ? MHD_NO : MHD_YES;
}

bool read_query(struct MHD_Connection *connection, const invocation *call, query *asked,
                reply *refusal) {
    *asked = (query){.reading = call->reading,
                     .level = DF_PERFECT_LEVEL,
                     .seed = fresh_seed(),
                     .seconds = call->time_limit};
    asked->reading.typed = true;
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, take_parameter,
                                &(query_reader){asked, refusal});
    if (!refusal->status && !asked->position) {
        *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "pos is missing; try ?pos=4453");
    }
    if (!refusal->status && asked->position_length == 0) {
        asked->position = "start";
        asked->position_length = strlen(asked->position);
    }
    return !refusal->status;
}

bool read_queried_position(const query *asked, df_board *board, bool *has_history, reply *refusal) {
    df_reader *reader = NULL;
    df_reader_from_bytes(asked->position, asked->position_length, &asked->reading, &reader);
    const df_record *record = df_reader_next(allocated(reader));
    if (record && record->board) {
        df_board_copy(board, record->board);
        *has_history = record->has_history;
        if (df_reader_next(reader)) {
            *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "pos holds more than one position");
        }
    } else {
        *refusal = error_reply(MHD_HTTP_BAD_REQUEST, "%s",
                               record ? record->error.message : "pos holds no position");
    }
    df_reader_free(reader);
    return !refusal->status;
}
