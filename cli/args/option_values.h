/* The common options, and checking the value of any option. */
#ifndef CLI_ARGS_OPTION_VALUES_H
#define CLI_ARGS_OPTION_VALUES_H

#include "args/command.h"
#include "io/text.h"

/* A value that does not fit the option is a usage error. */
option_value parse_value(const invocation *call, const option_spec *option, const char *word);

void set_common_option(invocation *call, unsigned bit, const option_value *value);

df_format format_named(const char *name);

/* Such as "red or gold". */
void append_choices(text *out, const char *const *choices);

#endif
