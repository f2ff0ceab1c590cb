#include "app/common/arena_catalog.h"

#include "config/options.h"
#include "game/modes/mode.h"
#include "game/session.h"
#include "view/draw/text.h"

#include <assert.h>

void catalog_load(ArenaCatalog *catalog) {
    assert(catalog->count == 0);
    catalog->entries = SDL_calloc((size_t)catalog->list.count, sizeof *catalog->entries);
    catalog->thumbnails = SDL_malloc(THUMBNAIL_LIMIT * sizeof *catalog->thumbnails);
    if (!catalog->entries || !catalog->thumbnails) {
        catalog_free(catalog);
        return;
    }
    for (int i = 0; i < THUMBNAIL_LIMIT; i++)
        catalog->thumbnails[i].entry = -1;
    catalog->count = catalog->list.count;
    for (int i = 0; i < catalog->count; i++) {
        catalog->entries[i].source = catalog->list.paths[i];
        catalog_read(catalog, i);
    }
}

/* The entry's thumbnail if it has one, or else the thumbnail to replace. */
static Thumbnail *thumbnail_for(ArenaCatalog *catalog, int entry) {
    for (int i = 0; i < THUMBNAIL_LIMIT; i++) {
        if (catalog->thumbnails[i].entry == entry)
            return &catalog->thumbnails[i];
    }
    return &catalog->thumbnails[catalog->oldest];
}

bool catalog_read(ArenaCatalog *catalog, int entry) {
    CatalogEntry *item = &catalog->entries[entry];
    Thumbnail *scratch = thumbnail_for(catalog, entry); /* discards a stale thumbnail */
    Error error;
    scratch->entry = -1;
    const bool good = arena_load_plain(item->source, &scratch->arena, &error);
    SDL_free(item->error);
    item->error = good ? NULL : SDL_strdup(error.text);
    item->mode = good ? scratch->arena.mode : NULL;
    return good;
}

int catalog_find(const ArenaCatalog *catalog, const char *source) {
    return catalog->count > 0 ? arena_list_find(&catalog->list, source) : -1;
}

void thumbnail_load(Thumbnail *thumbnail, const char *source) {
    Options defaults;
    Session session;
    Error ignored;
    if (!arena_load_plain(source, &thumbnail->arena, &ignored))
        arena_init(&thumbnail->arena, mode_at(MODE_PONG));
    thumbnail->flicker = flicker_of_arena(&thumbnail->arena, 1);
    options_init(&defaults);
    session_init(&session,
                 &(MatchSetup){.arena = &thumbnail->arena, .rules = options_rules(&defaults)});
    picture_take(&thumbnail->picture, &session.match, &thumbnail->arena);
}

const Thumbnail *catalog_thumbnail(ArenaCatalog *catalog, int entry) {
    Thumbnail *thumbnail = thumbnail_for(catalog, entry);
    if (thumbnail->entry == entry)
        return thumbnail;
    catalog->oldest = (catalog->oldest + 1) % THUMBNAIL_LIMIT;
    thumbnail->entry = entry;
    thumbnail_load(thumbnail, catalog->entries[entry].source);
    return thumbnail;
}

void catalog_free(ArenaCatalog *catalog) {
    for (int i = 0; i < catalog->count; i++)
        SDL_free(catalog->entries[i].error);
    SDL_free(catalog->entries);
    SDL_free(catalog->thumbnails);
    path_list_free(&catalog->list);
    *catalog = (ArenaCatalog){0};
}

const char *catalog_label(Canvas *canvas, const Arena *arena, const char *source,
                          char buffer[PATH_SIZE]) {
    if (arena && text_is_legible(canvas, arena->name))
        return arena->name;
    return text_is_legible(canvas, arena_short_name(source, buffer)) ? buffer : "Your arena";
}
