/* What a server gives to browsers: a fixed list of files, which are read once, at the start. No
   part of a request is ever used as a path on the disk. */
#ifndef PONG_NET_WIRE_SITE_H
#define PONG_NET_WIRE_SITE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SITE_FILE_LIMIT = 64 };

typedef struct {
    const char *type;
    const uint8_t *bytes;
    size_t size;
    bool is_gzipped;
    uint32_t checksum; /* of a file before compression; 0 for anything else */
} HttpBody;

typedef struct {
    uint8_t *bytes,
        *gzipped; /* the second is NULL unless the build has a .gz of these very bytes */
    size_t size, gzipped_size;
    uint32_t checksum;
} SiteFile;

typedef struct {
    bool relay;
    bool has_game; /* without the browser build, the only page says how to join from the game */
    SiteFile files[SITE_FILE_LIMIT];
} Site;

/* Looks for the whole browser build beside the program, where packages and scripts put it. */
void site_open(Site *site, bool relay);
void site_close(Site *site);

/* Any path that could be a code gets the page, so that asking for one tells nothing. */
bool site_find(const Site *site, const char *path, bool accepts_gzip, HttpBody *content);

/* What to tell whoever serves it, or NULL if all is well. */
const char *site_advice(const Site *site);

#endif
