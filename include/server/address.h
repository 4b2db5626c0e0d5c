/* address.h: HOST:PORT, and the socket that listens there. Everything here needs an arena. */
#pragma once
#include "base/faults.h"

struct address {
    const char *host; /* "" for every address */
    unsigned port;    /* 0 for any free one */
};

/* Reads "HOST:PORT", "[IPV6]:PORT" or ":PORT". */
bool address_parse(const char *text, struct address *address);
const char *address_text(struct address address);

/* A listening socket, with `address` changed to what it got. Refuses and returns -1. */
int address_listen(struct address *address, struct faults *faults);
