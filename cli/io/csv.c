#include "io/csv.h"

#include <stdlib.h>
#include <string.h>

/* A sign may open a number, such as -2, +1,5 or -3e2%, and a dash may stand for no value. */
static bool could_be_formula(const char *field) {
    const char *rest = field + (*field == '+' || *field == '-');
    rest += strspn(rest, "0123456789., ");
    if (rest > field + 1 && (*rest == 'e' || *rest == 'E')) {
        char *end;
        strtol(rest + 1, &end, 10);
        rest = end;
    }
    bool is_number = rest > field && !rest[strspn(rest, "% ")];
    return *field && strchr("=+-@\t\r", *field) && !is_number;
}

void append_csv_field(text *out, const char *field, char separator) {
    bool quoted = strchr(field, separator) || strpbrk(field, "\"\r\n");
    text_append(out, quoted ? "\"" : "");
    text_append(out, could_be_formula(field) ? "'" : "");
    for (const unsigned char *at = (const unsigned char *)field; *at; at++) {
        bool is_high_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        at += is_high_control;
        if (is_high_control || *at == 0x7F || (*at < ' ' && !strchr("\t\r\n", *at))) {
            /* Control codes are shown, since a terminal would obey them. */
            text_format(out, "\\x%02X", *at);
        } else {
            text_append_bytes(out, *at == '"' ? "\"\"" : (const char *)at, *at == '"' ? 2 : 1);
        }
    }
    text_append(out, quoted ? "\"" : "");
}

void append_csv_row(text *out, df_row row, int count, char separator) {
    for (int i = 0; i < count - 1; i++) {
        append_csv_field(out, i < row.count ? row.fields[i] : "", separator);
        text_append_bytes(out, &separator, 1);
    }
    while (row.count > count && !*row.fields[row.count - 1]) {
        row.count--;
    }
    text last = {0};
    for (int i = count - 1; i < row.count; i++) {
        text_append_bytes(&last, &separator, i >= count);
        text_append(&last, row.fields[i]);
    }
    append_csv_field(out, last.length ? last.bytes : "", separator);
    text_append_bytes(out, &separator, 1);
    text_free(&last);
}
