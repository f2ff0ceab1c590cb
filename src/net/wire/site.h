/* The files that a server gives to browsers. They are a fixed list, read once by site_open. No part
   of a request is ever used as a path on the disk. */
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
    uint32_t checksum; /* of the uncompressed file; 0 if the body is not a file */
} HttpBody;

typedef struct {
    uint8_t *bytes;
    uint8_t *gzipped; /* NULL unless the build has a .gz file that matches `bytes` */
    size_t size, gzipped_size;
    uint32_t checksum;
} SiteFile;

typedef struct {
    bool relay;
    bool is_for_phones; /* the only page is the controller */
    bool has_game; /* without the browser build, the only page says how to join from the game */
    SiteFile files[SITE_FILE_LIMIT];
} Site;

/* Looks for the whole browser build beside the program, where packages and scripts put it. */
void site_open(Site *site, bool relay);
void site_close(Site *site);

/* Finds the body for `path`. Every path that looks like a code gets the game's page, so a request
   does not reveal whether the room exists. */
bool site_find(const Site *site, const char *path, bool accepts_gzip, HttpBody *content);

/* Advice for the host if the browser build is missing, or else NULL. */
const char *site_advice(const Site *site);

#endif
