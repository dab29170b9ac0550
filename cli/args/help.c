#include "args/help.h"

#include <string.h>

#include "args/option_values.h"
#include "args/usage.h"

enum { HELP_INDENT = 26, HELP_WIDTH = 80 };

/* `column` is where the line stands; the words start at `indent`, on the next line if need be. */
static void print_wrapped(FILE *stream, int column, int indent, const char *words) {
    for (bool first = true; *words; first = false) {
        int length = (int)strcspn(words, " \n");
        if (column > 0 && (first ? column >= indent - 1 : column + 1 + length > HELP_WIDTH)) {
            fputc('\n', stream);
            column = 0;
        }
        int gap = column < indent ? indent - column : column > 0;
        column += fprintf(stream, "%*s%.*s", gap, "", length, words);
        words += length + strspn(words + length, " \n");
    }
    fputc('\n', stream);
}

static void print_option(FILE *stream, const option_spec *option) {
    int column =
        option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "  ");
    column += fprintf(stream, "--%s", option->name);
    if (option->value_name) {
        column += fprintf(stream, " %s", option->value_name);
    }
    text help = {0};
    text_append(&help, option->help);
    if (option->choices) {
        text_append(&help, ": ");
        append_choices(&help, option->choices);
    }
    if (option->fallback) {
        text_format(&help, " (default: %s)", option->fallback);
    }
    print_wrapped(stream, column, HELP_INDENT, help.bytes);
    text_free(&help);
}

static void print_options(FILE *stream, const command *chosen) {
    fputs("\nOptions:\n", stream);
    for (const option_spec *option = chosen->options; option && option->name; option++) {
        print_option(stream, option);
    }
    for (int i = 0; common_options[i].name; i++) {
        if (chosen->common >> i & 1) {
            print_option(stream, &common_options[i]);
        }
    }
    print_option(stream, &(option_spec){"help", 'h', .help = "Print this help"});
}

void print_help(FILE *stream, const invocation *call) {
    const command program = {
        .summary = "Connect Four, solved",
        .description = "A position is the columns played, such as 4453 or DDEC, or a grid, a link, "
                       "JSON\nor a table. 'start' is the empty board.",
        .examples = (const char *const[]){"analyze 4453", "solve --file games.txt", "solve --help",
                                          "--version", NULL},
        .subcommands = all_commands,
    };
    const command *chosen = call->command ? call->command : &program;
    const char *usage = chosen->subcommands ? "COMMAND" : chosen->usage;
    text synopsis = {0};
    text_append(&synopsis, "Usage: ");
    append_command_name(&synopsis, call);
    text_format(&synopsis, " %s [OPTION...]", usage ? usage : "");
    print_wrapped(stream, 0, 0, synopsis.bytes);
    text_free(&synopsis);
    fprintf(stream, "\n%s.\n", chosen->summary);
    if (chosen->description) {
        fputc('\n', stream);
        print_wrapped(stream, 0, 0, chosen->description);
    }
    if (chosen->subcommands) {
        fputs("\nCommands:\n", stream);
        for (const command *const *entry = chosen->subcommands; *entry; entry++) {
            fprintf(stream, "  %-10s %s\n", (*entry)->name, (*entry)->summary);
        }
    } else {
        print_options(stream, chosen);
    }
    for (int i = 0; chosen->examples && chosen->examples[i]; i++) {
        fprintf(stream, "%s  dropfour %s\n", i ? "" : "\nExamples:\n", chosen->examples[i]);
    }
}

void print_version(void) {
    printf("dropfour %s\nsearch: %s (this processor runs:", df_version(), df_variant_name(0));
    for (int i = 0; df_variant_name(i); i++) {
        printf(" %s", df_variant_name(i));
    }
    printf(")\nthreads: %d\n", df_available_cores());
}
