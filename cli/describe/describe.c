#include "describe/describe.h"

#include <stdio.h>
#include <string.h>

#include "io/text.h"

static const option_spec help_option = {.name = "help", .letter = 'h', .help = "Print the help"};

static const option_spec program_options[] = {
    {.name = "version", .help = "Print the version and the builds of the search"},
    {0},
};

static const command program = {
    .name = "dropfour",
    .options = program_options,
    .subcommands = all_commands,
};

static void walk(const command *entry, const char *parent,
                 void (*visit)(const command *entry, const char *path)) {
    text path = {0};
    text_format(&path, "%s%s%s", parent, *parent ? " " : "", entry->name);
    visit(entry, path.bytes);
    for (int i = 0; entry->subcommands && entry->subcommands[i]; i++) {
        walk(entry->subcommands[i], path.bytes, visit);
    }
    text_free(&path);
}

void for_each_command(void (*visit)(const command *entry, const char *path)) {
    walk(&program, "", visit);
}

const option_spec *option_at(const command *entry, int index) {
    for (const option_spec *option = entry->options; option && option->name; option++) {
        if (index-- == 0) {
            return option;
        }
    }
    for (int i = 0; common_options[i].name; i++) {
        if ((entry->common >> i & 1) && index-- == 0) {
            return &common_options[i];
        }
    }
    return index == 0 ? &help_option : NULL;
}

bool takes_files(const command *entry) {
    return entry->usage && (strstr(entry->usage, "BOOK") || strstr(entry->usage, "SHARD"));
}

void print_escaped(const char *words, const char *special, const char *escape) {
    for (; *words; words++) {
        printf("%s%c", strchr(special, *words) ? escape : "", *words);
    }
}

void print_choices(const option_spec *option) {
    for (int i = 0; option->choices[i]; i++) {
        printf("%s%s", i ? " " : "", option->choices[i]);
    }
}
