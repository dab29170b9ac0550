#include "io/csv.h"

#include <string.h>

static bool could_be_formula(const char *field) {
    bool is_number = !field[strspn(field, "+-0123456789.,eE% ")];
    return *field && strchr("=+-@\t\r", *field) && !is_number;
}

void append_csv_field(text *out, const char *field, char separator) {
    bool quoted = strchr(field, separator) || strpbrk(field, "\"\r\n");
    text_append(out, quoted ? "\"" : "");
    text_append(out, could_be_formula(field) ? "'" : "");
    while (*field) {
        size_t length = strcspn(field, "\"\033");
        text_append_bytes(out, field, length);
        field += length;
        if (*field) {
            /* ESC is shown, since a terminal would obey it. */
            text_append(out, *field++ == '"' ? "\"\"" : "\\x1B");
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
