#include "http/exchange.h"

#include "io/report.h"

void exchange_sleep(exchange *current) {
    current->has_slept = true;
    MHD_suspend_connection(current->connection);
}

void exchange_wake(exchange *current) {
    MHD_resume_connection(current->connection);
}

static void add_header_if(bool wanted, struct MHD_Response *response, const char *name,
                          const char *value) {
    if (wanted) {
        MHD_add_response_header(response, name, value);
    }
}

bool send_answer(exchange *current) {
    reply *answer = &current->answer;
    if (!answer->source) {
        answer->source = allocated(MHD_create_response_from_buffer(
            answer->body.length, answer->body.bytes, MHD_RESPMEM_MUST_COPY));
    }
    struct MHD_Response *response = answer->source;
    unsigned status = answer->status;
    bool is_preflight = status == MHD_HTTP_NO_CONTENT;
    add_header_if(!is_preflight, response, "Content-Type",
                  answer->type ? answer->type : "application/json");
    MHD_add_response_header(response, "Cache-Control",
                            answer->caching ? answer->caching : "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
    add_header_if(answer->allow, response, "Allow", answer->allow);
    add_header_if(is_preflight, response, "Access-Control-Allow-Methods", answer->allow);
    /* The wildcard does not cover Authorization. */
    add_header_if(is_preflight, response, "Access-Control-Allow-Headers", "*, Authorization");
    add_header_if(status == MHD_HTTP_UNAUTHORIZED, response, "WWW-Authenticate", "Bearer");
    add_header_if(status == MHD_HTTP_SERVICE_UNAVAILABLE, response, "Retry-After", "1");
    add_header_if(status == MHD_HTTP_TOO_MANY_REQUESTS, response, "Retry-After", "60");
    bool is_queued = MHD_queue_response(current->connection, status, response) == MHD_YES;
    reply_free(answer);
    return is_queued;
}
