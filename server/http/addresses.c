#include "http/addresses.h"

#include <string.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]"
#define PATH_CHARACTERS HOST_CHARACTERS "/~%"

static bool starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

static bool is_made_of(const char *string, const char *characters) {
    return string && *string && !string[strspn(string, characters)];
}

bool is_loopback(const char *host) {
    return starts_with(host, "127.") || starts_with(host, "::ffff:127.") ||
           strcmp(host, "::1") == 0;
}

const char *client_address(const request *asked) {
    const char *chain = find_field(&asked->headers, "X-Forwarded-For");
    if (!chain || !is_loopback(asked->peer)) {
        return asked->peer;
    }
    /* The proxy adds the last entry. The client may have made up the others. */
    const char *comma = strrchr(chain, ',');
    const char *last = comma ? comma + 1 : chain;
    return last + strspn(last, " ");
}

static bool means_this_machine(const char *host) {
    static const char *const starts[] = {"127.", "localhost:", "0.0.0.0:", "[::1]:", "[::]:"};
    bool found = false;
    for (size_t index = 0; index < sizeof starts / sizeof *starts; index++) {
        found |= starts_with(host, starts[index]);
    }
    return found;
}

static void end_with_slash(text *url) {
    text_append(url, url->bytes[url->length - 1] == '/' ? "" : "/");
}

void append_page_url(text *out, const addresses *known, const request *asked) {
    const char *scheme = find_field(&asked->headers, "X-Forwarded-Proto");
    const char *prefix = find_field(&asked->headers, "X-Forwarded-Prefix");
    const char *host = find_field(&asked->headers, "X-Forwarded-Host");
    host = host ? host : find_field(&asked->headers, "Host");
    bool has_host = is_made_of(host, HOST_CHARACTERS);
    if (known->given.length) {
        text_append(out, known->given.bytes);
    } else if (known->network.length && !scheme && (!has_host || means_this_machine(host))) {
        text_append(out, known->network.bytes);
    } else if (!has_host) {
        text_append(out, known->own.bytes);
    } else {
        text_format(out, "%s://%s%s", scheme && starts_with(scheme, "https") ? "https" : "http",
                    host, is_made_of(prefix, PATH_CHARACTERS) && *prefix == '/' ? prefix : "");
        end_with_slash(out);
    }
}

bool give_page_url(addresses *known, const char *url) {
    bool has_scheme = starts_with(url, "http://") || starts_with(url, "https://");
    if (!has_scheme || !is_made_of(strchr(url, '/') + 2, PATH_CHARACTERS)) {
        return false;
    }
    text_append(&known->given, url);
    end_with_slash(&known->given);
    return true;
}

void addresses_free(addresses *known) {
    text_free(&known->own);
    text_free(&known->network);
    text_free(&known->given);
}
