#include "net/wire/site.h"

#include "base/checksum.h"
#include "base/translation.h"
#include "net/wire/invitation.h"
#include "os/files.h"

#include <browser_files.h>
#include <embedded_no_game.h>
#include <embedded_phone.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { LARGEST_FILE = 32 * 1024 * 1024 };

static const char *const NAMES[] = {"index.html", BROWSER_FILES};
_Static_assert(COUNT(NAMES) <= SITE_FILE_LIMIT, "raise SITE_FILE_LIMIT");

/* Relative to the program's folder: in the Windows, Linux and macOS packages, and in a build
   tree. */
static const char *const FOLDERS[] = {"browser", "../share/pong/browser", "../Resources/browser",
                                      "../browser"};

static const char *type_of(const char *name) {
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".otf", "font/otf"},
        {".ttf", "font/ttf"},
    };
    for (size_t i = 0; i < COUNT(TYPES); i++) {
        if (strcmp(strrchr(name, '.'), TYPES[i][0]) == 0)
            return TYPES[i][1];
    }
    return "application/octet-stream";
}

static uint8_t *read_whole(const char *path, size_t *size) {
    FILE *file = os_file_kind(path) == FILE_IS_SPECIAL ? NULL : os_open(path, "rb");
    if (!file)
        return NULL;
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    *size = (size_t)length;
    uint8_t *bytes = length > 0 && length <= LARGEST_FILE ? malloc(*size) : NULL;
    if (bytes && (fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, *size, file) != *size)) {
        free(bytes);
        bytes = NULL;
    }
    (void)fclose(file);
    return bytes;
}

/* A gzip file ends with the CRC-32 and the size of what it holds, each with its low byte first. */
static bool gzip_matches(const SiteFile *file) {
    const uint64_t expected = (uint64_t)file->size << 32 | file->checksum;
    uint64_t trailer = 0;
    for (size_t i = 1; i <= sizeof trailer && i <= file->gzipped_size; i++)
        trailer = trailer << 8 | file->gzipped[file->gzipped_size - i];
    return trailer == expected;
}

static bool read_file(SiteFile *file, const char *path) {
    char gzip_path[PATH_SIZE + sizeof ".gz"];
    file->bytes = read_whole(path, &file->size);
    if (!file->bytes)
        return false;
    file->checksum = checksum_crc32(file->bytes, file->size);
    (void)snprintf(gzip_path, sizeof gzip_path, "%s.gz", path);
    file->gzipped = read_whole(gzip_path, &file->gzipped_size);
    if (file->gzipped && !gzip_matches(file)) { /* the .gz file is stale */
        free(file->gzipped);
        file->gzipped = NULL;
    }
    return true;
}

static bool read_folder(Site *site, const char *home, const char *folder) {
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        char path[PATH_SIZE];
        if (snprintf(path, sizeof path, "%s%s/%s", home, folder, NAMES[i]) >= PATH_SIZE ||
            !read_file(&site->files[i], path)) {
            site_close(site);
            return false;
        }
    }
    return true;
}

void site_open(Site *site, bool relay) {
    char home[PATH_SIZE];
    *site = (Site){.relay = relay};
    if (!os_program_path(home, sizeof home))
        return;
    home[os_file_name(home) - home] = '\0';
    for (size_t i = 0; i < COUNT(FOLDERS) && !site->has_game; i++)
        site->has_game = read_folder(site, home, FOLDERS[i]);
}

void site_close(Site *site) {
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        free(site->files[i].bytes);
        free(site->files[i].gzipped);
    }
    *site = (Site){.relay = site->relay};
}

bool site_find(const Site *site, const char *path, bool accepts_gzip, HttpBody *content) {
    if (path[0] != '/')
        return false;
    const char *name = path[1 + secret_length(path + 1, CODE_LENGTH)] ? path + 1 : NAMES[0];
    if (site->is_for_phones) {
        *content =
            (HttpBody){type_of(NAMES[0]), embedded_phone_bytes[0], .size = embedded_phone_sizes[0]};
        return strcmp(name, NAMES[0]) == 0;
    }
    if (strcmp(name, "relay.json") == 0) {
        const char *text = site->relay ? "{\"relay\":true}\n" : "{\"relay\":false}\n";
        *content = (HttpBody){type_of(name), (const uint8_t *)text, .size = strlen(text)};
        return true;
    }
    if (!site->has_game) {
        *content = (HttpBody){type_of(NAMES[0]), embedded_no_game_bytes[0],
                              .size = embedded_no_game_sizes[0]};
        return strcmp(name, NAMES[0]) == 0;
    }
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        if (strcmp(name, NAMES[i]) != 0)
            continue;
        const SiteFile *file = &site->files[i];
        const bool gzip = accepts_gzip && file->gzipped;
        *content = (HttpBody){type_of(name), gzip ? file->gzipped : file->bytes,
                              gzip ? file->gzipped_size : file->size, gzip, file->checksum};
        return true;
    }
    return false;
}

const char *site_advice(const Site *site) {
    return site->has_game
               ? NULL
               : TR_MARK("Your friend needs the game too: Online, then Join a friend. To let them "
                         "use a browser, run scripts/package web before you host.");
}
