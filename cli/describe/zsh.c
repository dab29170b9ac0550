#include <stdio.h>

#include "describe/describe.h"

static const char DOUBLE_QUOTED[] = "\"$`\\";
/* Those, and what _arguments gives a meaning. */
static const char IN_BRACKETS[] = "\"$`\\[]:";

static void print_option(const option_spec *option) {
    bool has_value = option->kind != OPTION_FLAG;
    printf(" \\\n            ");
    if (option->letter) {
        printf("{-%c%s,--%s%s}", option->letter, has_value ? "+" : "", option->name,
               has_value ? "=" : "");
    } else {
        printf("--%s%s", option->name, has_value ? "=" : "");
    }
    printf("\"[");
    print_escaped(option->help, IN_BRACKETS, "\\");
    printf("]");
    if (has_value) {
        printf(":%s:%s", option->value_name, option->kind == OPTION_PATH ? "_files" : "");
    }
    if (option->choices) {
        printf("(");
        print_choices(option);
        printf(")");
    }
    printf("\"");
}

static void print_command_case(const command *entry, const char *path) {
    printf("    '%s')\n", path);
    for (int i = 0; entry->subcommands && entry->subcommands[i]; i++) {
        printf("        names+=(\"%s:", entry->subcommands[i]->name);
        print_escaped(entry->subcommands[i]->summary, DOUBLE_QUOTED, "\\");
        printf("\")\n");
    }
    printf("        _arguments -s");
    const option_spec *option;
    for (int i = 0; (option = option_at(entry, i)); i++) {
        print_option(option);
    }
    if (entry->subcommands) {
        printf(" '1:command:->name' '*::argument:->rest'");
    } else if (entry->max_arguments) {
        printf(" '*:argument:%s'", takes_files(entry) ? "_files" : "()");
    }
    printf(" && return ;;\n");
}

void print_zsh_completions(void) {
    puts("#compdef dropfour\n"
         "\n"
         "_dropfour_command() {\n"
         "    local context state state_descr line names=()\n"
         "    local -A opt_args\n"
         "    case $1 in");
    for_each_command(print_command_case);
    puts(
        "    esac\n"
        "    case $state in\n"
        "    name) _describe command names ;;\n"
        "    rest) _dropfour_command \"$1 $words[1]\" ;;\n"
        "    *) return 1 ;;\n"
        "    esac\n"
        "}\n"
        "\n"
        "_dropfour() { _dropfour_command dropfour }\n"
        "if [[ $funcstack[1] == _dropfour ]]; then _dropfour; else compdef _dropfour dropfour; fi");
}
