/* The page, with the tags from which a chat app makes its preview of a link. */
#ifndef SERVER_PAGE_PREVIEW_H
#define SERVER_PAGE_PREVIEW_H

#include "http/addresses.h"
#include "http/reply.h"

/* `picture` holds the parameters of /board.png. The program must have the page. */
reply preview_reply(const addresses *known, const request *asked, const char *title,
                    const fields *picture);

#endif
