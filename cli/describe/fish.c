#include <stdio.h>

#include "describe/describe.h"

static void start_line(const char *path) {
    printf("complete -c dropfour -n '__dropfour_at %s'", path);
}

static void end_line(const char *description) {
    printf(" -d '");
    print_escaped(description, "'\\", "\\");
    puts("'");
}

static void print_option(const option_spec *option) {
    printf(" -l %s", option->name);
    if (option->letter) {
        printf(" -s %c", option->letter);
    }
    if (option->kind != OPTION_FLAG) {
        printf(option->kind == OPTION_PATH ? " -r -F" : " -x");
    }
    if (option->choices) {
        printf(" -a '");
        print_choices(option);
        printf("'");
    }
}

static void print_command(const command *entry, const char *path) {
    printf("\nset -ga __dropfour_paths '%s'\n", path);
    for (int i = 0; entry->subcommands && entry->subcommands[i]; i++) {
        start_line(path);
        printf(" -a %s", entry->subcommands[i]->name);
        end_line(entry->subcommands[i]->summary);
    }
    const option_spec *option;
    for (int i = 0; (option = option_at(entry, i)); i++) {
        start_line(path);
        print_option(option);
        end_line(option->help);
    }
    if (takes_files(entry)) {
        start_line(path);
        puts(" -F");
    }
}

void print_fish_completions(void) {
    puts("# Completions of dropfour for fish.\n"
         "function __dropfour_at\n"
         "    set -l path dropfour\n"
         "    for word in (commandline -opc)[2..]\n"
         "        contains -- \"$path $word\" $__dropfour_paths; and set path \"$path $word\"\n"
         "    end\n"
         "    test \"$path\" = \"$argv\"\n"
         "end\n"
         "complete -c dropfour -f");
    for_each_command(print_command);
}
