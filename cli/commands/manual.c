#include "describe/describe.h"

enum { TO };

static const option_spec options[] = {
    [TO] = {.name = "to",
            .kind = OPTION_CHOICE,
            .value_name = "FORMAT",
            .help = "What to print",
            .choices = (const char *const[]){"man", "bash", "zsh", "fish", NULL},
            .fallback = "man"},
    {0},
};

static int run(const invocation *call) {
    static void (*const printers[])(void) = {print_manual, print_bash_completions,
                                             print_zsh_completions, print_fish_completions};
    printers[call->own[TO].integer]();
    return EXIT_OK;
}

const command manual_command = {
    .name = "manual",
    .summary = "Print the manual page, or completions for a shell",
    .description = "Installing the program puts all of these in place.",
    .examples = (const char *const[]){"manual > dropfour.1", "manual --to bash", NULL},
    .options = options,
    .run = run,
};
