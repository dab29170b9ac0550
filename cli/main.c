#include "args/options.h"
#include "io/output.h"

#define COMMAND(name) extern const command name##_command;
#include "command_list.inc"
#undef COMMAND

#define COMMAND(name) &name##_command,
const command *const all_commands[] = {
#include "command_list.inc"
    NULL,
};

int main(int count, char **words) {
    invocation call = parse_command_line(count, words);
    return finish(call.command->run(&call));
}
