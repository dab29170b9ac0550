#include "words/message.h"

#include <stdio.h>
#include <string.h>

static const struct wording {
    const char *code;
    const char *text;
    df_status status;
} wordings[] = {
    {"", "", DF_OK},
#define MESSAGE(code, status, text) {#code, text, DF_##status},
#include "words/message_list.h"
#undef MESSAGE
};

/* By df_audience. A text names one as {first}, or with a value as {first gold}. */
static const char *const controls[][DF_FOR_PAGE + 1] = {
    {"--zero-based", "zero_based=True", "zeroBased: true", "zero_based=1",
     "\u201CColumns count from 0\u201D"},
    {"--first", "first=", "first", "first=", "\u201CWho began\u201D"},
    {"--from", "format=", "format", "from=", "\u201CForm\u201D"},
    {"--size", "size=", "size", "size=", "\u201CBoard size\u201D"},
    {"--column", "column=", "column", "column=", "\u201CTable column\u201D"},
};

df_status df_say_list(df_message *message, message_code code, va_list arguments) {
    message->code = code;
    message->argument_count = 0;
    size_t used = 0;
    for (const char *mark = strchr(wordings[code].text, '%');
         mark && used < sizeof message->arguments; mark = strchr(mark + 1, '%')) {
        char *out = message->arguments + used;
        size_t room = sizeof message->arguments - used;
        if (mark[1] == 's') {
            snprintf(out, room, "%s", va_arg(arguments, const char *));
        } else {
            snprintf(out, room, mark[1] == 'c' ? "%c" : "%d", va_arg(arguments, int));
        }
        used += strlen(out) + 1;
        message->argument_count++;
    }
    return wordings[code].status;
}

df_status df_say(df_message *message, message_code code, ...) {
    va_list arguments;
    va_start(arguments, code);
    df_status status = df_say_list(message, code, arguments);
    va_end(arguments);
    return status;
}

df_status df_message_status(const df_message *message) {
    return wordings[message->code].status;
}

const char *df_message_code(const df_message *message) {
    return wordings[message->code].code;
}

const char *df_message_argument(const df_message *message, int index) {
    if (index < 0 || index >= message->argument_count) {
        return NULL;
    }
    const char *argument = message->arguments;
    for (; index > 0; index--) {
        argument += strlen(argument) + 1;
    }
    return argument;
}

typedef struct sentence {
    char *text;
    size_t capacity;
    size_t length; /* of the whole, even past the capacity */
} sentence;

static void put_part(sentence *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++, out->length++) {
        if (out->length + 1 < out->capacity) {
            out->text[out->length] = text[i];
            out->text[out->length + 1] = '\0';
        }
    }
}

static void put(sentence *out, const char *text) {
    put_part(out, text, text ? strlen(text) : 0);
}

/* The page's lists have labels, where the other front ends take a name. */
static const char *label_of_choice(const char *name, size_t length) {
    static const char *const labels[][2] = {
        {"red", "Red"},
        {"gold", "Gold"},
        {"moves", "Column numbers"},
        {"pons", "Moves and score"},
        {"grid", "Grid"},
        {"fen", "FEN"},
        {"bottom-up", "Bottom row first"},
        {"columns", "Column by column"},
    };
    size_t choice = 0;
    while (strncmp(labels[choice][0], name, length) != 0) {
        choice++;
    }
    return labels[choice][1];
}

/* `name` starts just inside the braces. */
static void put_control(sentence *out, const char *name, df_audience audience) {
    static const char *const before_value[] = {" ", "\"", ": \"", "", " set to \u201C"};
    static const char *const after_value[] = {"", "\"", "\"", "", "\u201D"};
    size_t length = strcspn(name, " }");
    size_t control = 0;
    while (strncmp(controls[control][DF_FOR_PROGRAM] + strlen("--"), name, length) != 0) {
        control++;
    }
    put(out, controls[control][audience]);
    if (name[length] == ' ') {
        const char *value = name + length + 1;
        value = audience == DF_FOR_PAGE ? label_of_choice(value, strcspn(value, "}")) : value;
        put(out, before_value[audience]);
        put_part(out, value, strcspn(value, "}"));
        put(out, after_value[audience]);
    }
}

size_t df_message_text(const df_message *message, df_audience audience, char *text,
                       size_t capacity) {
    sentence out = {text, capacity, 0};
    if (capacity) {
        text[0] = '\0';
    }
    audience = (unsigned)audience <= DF_FOR_NO_CONTROLS ? audience : DF_FOR_PROGRAM;
    int arguments = 0;
    for (const char *at = wordings[message->code].text; *at; at++) {
        if (*at == ';' && audience == DF_FOR_NO_CONTROLS && strchr(at, '{')) {
            break;
        }
        if (*at == '%') {
            put(&out, df_message_argument(message, arguments++));
            at++;
        } else if (*at == '{') {
            put_control(&out, at + 1, audience);
            at += strcspn(at, "}");
        } else {
            put_part(&out, at, 1);
        }
    }
    return out.length;
}

df_status df_message_to_error(const df_message *message, df_audience audience, df_error *error) {
    if (error) {
        error->status = df_message_status(message);
        df_message_text(message, audience, error->message, sizeof error->message);
    }
    return df_message_status(message);
}
