/* Who a client is, and where it sees the page, also behind a proxy. */
#ifndef SERVER_HTTP_ADDRESSES_H
#define SERVER_HTTP_ADDRESSES_H

#include "http/request.h"

/* Where the server can be reached. Each is a URL that ends with a slash. */
typedef struct addresses {
    text own;     /* where it listens */
    text network; /* for other machines; empty if they cannot get in */
    text given;   /* by the operator; may be empty */
} addresses;

bool is_loopback(const char *host);

/* The peer's address, or the one that a proxy on this machine reports. */
const char *client_address(const request *asked);

/* Appends the page's URL, fit to be passed on to somebody else. It is safe in HTML. */
void append_page_url(text *out, const addresses *known, const request *asked);

/* False unless it is an http or https URL with no query, in characters that are safe in HTML. */
bool give_page_url(addresses *known, const char *url);

void addresses_free(addresses *known);

#endif
