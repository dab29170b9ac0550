#include "args/options.h"

#include <stdlib.h>
#include <string.h>

#include "args/help.h"
#include "args/option_values.h"
#include "args/usage.h"
#include "io/output.h"

typedef struct parser {
    invocation call;
    char **words;
    int count;
    int next;
    unsigned common_given;
    bool wants_help;
} parser;

/* The index of the option with this long name, or with this letter if `name` is NULL; or -1. */
static int find_option(const option_spec *options, const char *name, char letter) {
    for (int i = 0; options && options[i].name; i++) {
        if (name ? strcmp(name, options[i].name) == 0 : letter == options[i].letter) {
            return i;
        }
    }
    return -1;
}

static option_value take_value(parser *in, const option_spec *option, const char *attached) {
    if (option->kind == OPTION_FLAG && attached) {
        usage_error(&in->call, "--%s takes no value", option->name);
    }
    if (option->kind != OPTION_FLAG && !attached) {
        attached = in->next < in->count ? in->words[in->next++] : NULL;
        if (!attached) {
            usage_error(&in->call, "--%s needs a value", option->name);
        }
    }
    option_value value = parse_value(&in->call, option, attached ? attached : "");
    value.given = true;
    return value;
}

static const option_spec *own_options(const parser *in) {
    return in->call.command ? in->call.command->options : NULL;
}

static void take_long_option(parser *in, char *name) {
    char *attached = strchr(name, '=');
    if (attached) {
        *attached++ = '\0';
    }
    int own = find_option(own_options(in), name, 0);
    int common = find_option(common_options, name, 0);
    if (own >= 0) {
        in->call.own[own] = take_value(in, &own_options(in)[own], attached);
    } else if (common >= 0) {
        option_value value = take_value(in, &common_options[common], attached);
        set_common_option(&in->call, 1U << common, &value);
        in->common_given |= 1U << common;
    } else if (strcmp(name, "help") == 0) {
        in->wants_help = true;
    } else if (strcmp(name, "version") == 0) {
        print_version();
        exit(finish(EXIT_OK));
    } else {
        usage_error(&in->call, "there is no option --%s", name);
    }
}

static void take_letters(parser *in, const char *word) {
    for (const char *letter = word + 1; *letter; letter++) {
        int own = find_option(own_options(in), NULL, *letter);
        if (own >= 0) {
            const option_spec *option = &own_options(in)[own];
            bool takes_rest = option->kind != OPTION_FLAG && letter[1];
            in->call.own[own] = take_value(in, option, takes_rest ? letter + 1 : NULL);
            if (takes_rest) {
                return;
            }
        } else if (*letter == 'h') {
            in->wants_help = true;
        } else {
            usage_error(&in->call, "there is no option %s", word);
        }
    }
}

static bool needs_command(const invocation *call) {
    return !call->command || call->command->subcommands;
}

static void take_command(parser *in, const char *name) {
    invocation *call = &in->call;
    const command *const *choice = call->command ? call->command->subcommands : all_commands;
    while (*choice && strcmp(name, (*choice)->name) != 0) {
        choice++;
    }
    if (*choice) {
        call->parent = call->command;
        call->command = *choice;
    } else if (strcmp(name, "help") == 0) {
        in->wants_help = true;
    } else {
        usage_error(call, "there is no command '%s'", name);
    }
}

static void check_options(parser *in) {
    invocation *call = &in->call;
    const command *chosen = call->command;
    unsigned unwanted = in->common_given & ~chosen->common;
    if (unwanted) {
        usage_error(call, "%s does not take --%s", chosen->name,
                    common_options[__builtin_ctz(unwanted)].name);
    }
    if (call->book && call->solver.no_book) {
        usage_error(call, "--book and --no-book exclude each other");
    }
    for (int i = 0; chosen->options && chosen->options[i].name; i++) {
        const option_spec *option = &chosen->options[i];
        if (!call->own[i].given && option->required) {
            usage_error(call, "%s needs --%s %s", chosen->name, option->name, option->value_name);
        }
        if (!call->own[i].given && option->fallback) {
            call->own[i] = parse_value(call, option, option->fallback);
        }
    }
}

static void check_arguments(const invocation *call) {
    const command *chosen = call->command;
    if (call->argument_count < chosen->min_arguments) {
        usage_error(call, "%s needs %s", chosen->name, chosen->usage);
    }
    if (chosen->max_arguments != ANY_NUMBER && call->argument_count > chosen->max_arguments) {
        usage_error(call, "'%s' is one argument too many; quote an argument that has spaces",
                    call->arguments[chosen->max_arguments]);
    }
}

invocation parse_command_line(int count, char **words) {
    parser in = {.words = words, .count = count, .next = 1};
    in.call = (invocation){.arguments = words,
                           .width = DF_STANDARD_WIDTH,
                           .height = DF_STANDARD_HEIGHT,
                           .first = DF_RED};
    bool options_ended = false;
    while (in.next < count) {
        char *word = words[in.next++];
        /* A grid drawn with dashes starts like an option, but no option's name spans lines. */
        bool is_option = !options_ended && word[0] == '-' && word[1] && !strchr(word, '\n');
        if (!is_option && needs_command(&in.call)) {
            take_command(&in, word);
        } else if (!is_option) {
            words[in.call.argument_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (word[1] == '-') {
            take_long_option(&in, word + 2);
        } else {
            take_letters(&in, word);
        }
    }
    if (in.wants_help || needs_command(&in.call)) {
        print_help(in.wants_help ? stdout : stderr, &in.call);
        exit(finish(in.wants_help ? EXIT_OK : EXIT_USAGE));
    }
    check_options(&in);
    check_arguments(&in.call);
    return in.call;
}
