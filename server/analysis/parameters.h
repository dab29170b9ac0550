/* A request's parameters, from its address and its body. */
#ifndef SERVER_ANALYSIS_PARAMETERS_H
#define SERVER_ANALYSIS_PARAMETERS_H

#include <jansson.h>

#include "http/request.h"

typedef struct parameters {
    fields all;
    bool pos_is_file; /* the whole body is `pos`, and not a text field */
    json_t *kept;     /* these two own what the request does not */
    char *form;
} parameters;

/*
 * A POST's body is a JSON object or a form, if that has `pos` or the address does. Any other body
 * is `pos` itself. A list of strings gives one parameter for each.
 */
parameters collect_parameters(const request *asked);
void parameters_free(parameters *given);

#endif
