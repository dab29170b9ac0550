/* Standard output that never fails unnoticed. */
#ifndef CLI_IO_OUTPUT_H
#define CLI_IO_OUTPUT_H

#include <jansson.h>
#include <stdio.h>

#include "io/report.h"
#include "io/text.h"

/* Ends the program if output is lost: quietly on a closed pipe, else naming the cause. */
void flush_output(void);
/* Flushes, and returns the program's exit status given the command's. */
int finish(int status);

void print_text(const text *out);
/* These two write one line and release `value`. print_json also flushes. */
void append_json(text *out, json_t *value);
void print_json(json_t *value);

#endif
