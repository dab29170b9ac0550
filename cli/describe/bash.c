#include <stdio.h>

#include "describe/describe.h"

static void print_value_case(const option_spec *option) {
    printf("        --%s", option->name);
    if (option->letter) {
        printf(" | -%c", option->letter);
    }
    if (option->choices) {
        printf(") words='");
        print_choices(option);
        printf("' ;;\n");
    } else {
        printf(") %s ;;\n", option->kind == OPTION_PATH ? "files=1" : "return");
    }
}

static void print_command_case(const command *entry, const char *path) {
    printf("    '%s')\n        commands='", path);
    for (int i = 0; entry->subcommands && entry->subcommands[i]; i++) {
        printf("%s ", entry->subcommands[i]->name);
    }
    printf("'\n        case $previous in\n");
    const option_spec *option;
    for (int i = 0; (option = option_at(entry, i)); i++) {
        if (option->kind != OPTION_FLAG) {
            print_value_case(option);
        }
    }
    printf("        *) options='");
    for (int i = 0; (option = option_at(entry, i)); i++) {
        printf("--%s ", option->name);
    }
    printf("'%s ;;\n        esac ;;\n", takes_files(entry) ? " files=1" : "");
}

void print_bash_completions(void) {
    puts("# Completions of dropfour for bash.\n"
         "_dropfour_describe() {\n"
         "    commands='' options='' words='' files=''\n"
         "    case $1 in");
    for_each_command(print_command_case);
    puts("    esac\n"
         "}\n"
         "\n"
         "_dropfour() {\n"
         "    local current=$2 previous=$3 path=dropfour commands options words files word\n"
         "    # bash splits --name=value into three words.\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    _dropfour_describe \"$path\"\n"
         "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
         "        [[ \" $commands\" == *\" $word \"* ]] && path+=\" $word\"\n"
         "        _dropfour_describe \"$path\"\n"
         "    done\n"
         "    if [[ $options && $current == -* ]]; then\n"
         "        words=$options\n"
         "    elif [[ $files ]]; then\n"
         "        compopt -o default\n"
         "    fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words $commands\" -- \"$current\")\n"
         "}\n"
         "complete -F _dropfour dropfour");
}
