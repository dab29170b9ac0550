#include <stdio.h>

#include "args/option_values.h"
#include "describe/describe.h"

/* Prints lines of plain text so that roff shows them as they are. */
static void print_lines(const char *words) {
    for (const char *next = words; *next; next++) {
        bool starts_line = next == words || next[-1] == '\n';
        if (starts_line && *next == '\n') {
            fputs(".PP", stdout);
        } else if (starts_line && (*next == '.' || *next == '\'')) {
            fputs("\\&", stdout);
        }
        const char *escaped = *next == '-' ? "\\-" : *next == '\\' ? "\\e" : NULL;
        fputs(*next == '\'' ? "\\(aq" : escaped ? escaped : (char[]){*next, '\0'}, stdout);
    }
    putchar('\n');
}

/* Prints the text, and empties it. */
static void flush_lines(text *words) {
    print_lines(words->bytes);
    text_free(words);
    *words = (text){0};
}

static void print_option(const option_spec *option) {
    text line = {0};
    if (option->letter) {
        text_format(&line, "-%c, ", option->letter);
    }
    text_format(&line, "--%s", option->name);
    if (option->value_name) {
        text_format(&line, " %s", option->value_name);
    }
    printf(".TP\n.B ");
    flush_lines(&line);
    text_append(&line, option->help);
    if (option->choices) {
        text_append(&line, ": ");
        append_choices(&line, option->choices);
    }
    if (option->fallback) {
        text_format(&line, " (default: %s)", option->fallback);
    }
    text_append(&line, ".");
    flush_lines(&line);
}

static void print_common_names(const command *entry) {
    text line = {0};
    for (int i = 0; common_options[i].name; i++) {
        if (entry->common >> i & 1) {
            text_format(&line, "%s--%s", line.length ? ", " : "Takes ", common_options[i].name);
        }
    }
    text_append(&line, ".");
    puts(".PP");
    flush_lines(&line);
}

static void print_command(const command *entry, const char *path) {
    if (entry->subcommands) {
        return;
    }
    text line = {0};
    text_format(&line, "%s%s%s\n%s.", path, entry->usage ? " " : "",
                entry->usage ? entry->usage : "", entry->summary);
    if (entry->description) {
        text_format(&line, "\n%s", entry->description);
    }
    printf(".SS ");
    flush_lines(&line);
    for (const option_spec *option = entry->options; option && option->name; option++) {
        print_option(option);
    }
    if (entry->common) {
        print_common_names(entry);
    }
    if (entry->examples) {
        puts(".PP\n.RS\n.EX");
        for (int i = 0; entry->examples[i]; i++) {
            printf("dropfour ");
            print_lines(entry->examples[i]);
        }
        puts(".EE\n.RE");
    }
}

void print_manual(void) {
    printf(".TH DROPFOUR 1 \"\" \"dropfour %s\"\n", df_version());
    puts(".nh\n.ad l\n"
         ".SH NAME\n"
         "dropfour \\- Connect Four, solved\n"
         ".SH SYNOPSIS\n"
         ".B dropfour\n"
         ".I COMMAND\n"
         ".RI [ ARGUMENT \"...] [\" OPTION ...]\n"
         ".br\n"
         ".B dropfour \\-\\-version\n"
         ".SH DESCRIPTION");
    print_lines("dropfour solves, plays and explains Connect Four on boards from 4x4 to 10x10.\n"
                "Every command takes --help.\n\n"
                "A position is the columns played, such as 4453 or DDEC, or a grid, a link, JSON\n"
                "or a table. 'start' is the empty board.\n\n"
                "A score is for the side to move: 0 is a draw, and the sooner a win comes, the\n"
                "higher it scores. A loss is the negative of the opponent's win.");
    puts(".SH COMMANDS");
    for_each_command(print_command);
    puts(".SH COMMON OPTIONS");
    for (const option_spec *option = common_options; option->name; option++) {
        print_option(option);
    }
    printf(".SH EXIT STATUS\n"
           ".TP\n%d\nSuccess.\n"
           ".TP\n%d\nSome input was refused, or a limit stopped the work.\n"
           ".TP\n%d\nWrong usage.\n"
           ".TP\n%d\nInterrupted.\n"
           ".SH ENVIRONMENT\n"
           ".TP\n.B NO_COLOR\nIf set and not empty, turns colour off.\n",
           EXIT_OK, EXIT_REFUSED, EXIT_USAGE, EXIT_INTERRUPTED);
}
