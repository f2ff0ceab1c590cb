#include "app/shelf.h"

#include "config/options.h"
#include "game/modes/table.h"
#include "game/session.h"
#include "view/draw/text.h"

#include <assert.h>

void shelf_stock(Shelf *shelf) {
    assert(shelf->count == 0);
    shelf->entries = SDL_calloc((size_t)shelf->list.count, sizeof *shelf->entries);
    shelf->thumbnails = SDL_malloc(THUMBNAIL_LIMIT * sizeof *shelf->thumbnails);
    if (!shelf->entries || !shelf->thumbnails) {
        shelf_free(shelf);
        return;
    }
    for (int i = 0; i < THUMBNAIL_LIMIT; i++)
        shelf->thumbnails[i].entry = -1;
    shelf->count = shelf->list.count;
    for (int i = 0; i < shelf->count; i++) {
        shelf->entries[i].source = shelf->list.sources[i];
        shelf_read(shelf, i);
    }
}

/* The entry's own, or else the one to give up for it. */
static Thumbnail *thumbnail_for(Shelf *shelf, int entry) {
    for (int i = 0; i < THUMBNAIL_LIMIT; i++) {
        if (shelf->thumbnails[i].entry == entry)
            return &shelf->thumbnails[i];
    }
    return &shelf->thumbnails[shelf->oldest];
}

bool shelf_read(Shelf *shelf, int entry) {
    ShelfEntry *about = &shelf->entries[entry];
    Thumbnail *scratch = thumbnail_for(shelf, entry); /* which may be out of date */
    Error error;
    scratch->entry = -1;
    const bool good = arena_load_plain(about->source, &scratch->arena, &error);
    SDL_free(about->trouble);
    about->trouble = good ? NULL : SDL_strdup(error.text);
    about->mode = good ? scratch->arena.mode : NULL;
    return good;
}

int shelf_find(const Shelf *shelf, const char *source) {
    return shelf->count > 0 ? arena_list_find(&shelf->list, source) : -1;
}

static void take_picture(Thumbnail *thumbnail) {
    Options usual;
    Session session;
    options_init(&usual);
    session_init(&session, &(Setup){.arena = &thumbnail->arena, .rules = options_rules(&usual)});
    picture_take(&thumbnail->picture, &session.match, &thumbnail->arena);
}

const Thumbnail *shelf_thumbnail(Shelf *shelf, int entry) {
    Thumbnail *thumbnail = thumbnail_for(shelf, entry);
    Error ignored;
    if (thumbnail->entry == entry)
        return thumbnail;
    shelf->oldest = (shelf->oldest + 1) % THUMBNAIL_LIMIT;
    thumbnail->entry = entry;
    if (!arena_load_plain(shelf->entries[entry].source, &thumbnail->arena, &ignored))
        arena_init(&thumbnail->arena, mode_at(MODE_PONG));
    take_picture(thumbnail);
    return thumbnail;
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++)
        SDL_free(shelf->entries[i].trouble);
    SDL_free(shelf->entries);
    SDL_free(shelf->thumbnails);
    arena_list_free(&shelf->list);
    *shelf = (Shelf){0};
}

const char *shelf_label(Canvas *canvas, const Arena *arena, const char *source,
                        char spare[PATH_SIZE]) {
    if (arena && text_is_legible(canvas, arena->name))
        return arena->name;
    return text_is_legible(canvas, arena_short_name(source, spare)) ? spare : "Your arena";
}
