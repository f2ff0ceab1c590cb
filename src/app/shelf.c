#include "app/shelf.h"

#include "config/arena/file.h"
#include "game/modes/table.h"
#include "game/session.h"
#include "view/draw/text.h"

int shelf_find(const Shelf *shelf, const char *source) {
    for (int i = 0; i < shelf->count; i++) {
        if (SDL_strcmp(shelf->entries[i].source, source) == 0)
            return i;
    }
    return -1;
}

static bool add_entry(Shelf *shelf, const char *source) {
    ShelfEntry *entries = SDL_realloc(shelf->entries, (size_t)(shelf->count + 1) * sizeof *entries);
    if (!entries)
        return false;
    shelf->entries = entries;
    ShelfEntry *entry = &entries[shelf->count++];
    SDL_strlcpy(entry->source, source, sizeof entry->source);
    entry->arena.mode = mode_at(MODE_PONG);
    return true;
}

static void take_picture(ShelfEntry *entry) {
    Options usual;
    Session session;
    options_init(&usual);
    session_init(&session, &(Setup){.arena = &entry->arena, .rules = options_rules(&usual)});
    picture_take(&entry->picture, &session.match, &entry->arena);
}

int shelf_read(Shelf *shelf, const char *source) {
    if (shelf_find(shelf, source) < 0 && !add_entry(shelf, source))
        return -1;
    ShelfEntry *entry = &shelf->entries[shelf_find(shelf, source)];
    const Mode *mode = entry->arena.mode;
    Error error;
    entry->broken = !arena_load(source, &entry->arena, &error);
    if (entry->broken)
        arena_init(&entry->arena, mode);
    take_picture(entry);
    return (int)(entry - shelf->entries);
}

void shelf_free(Shelf *shelf) {
    SDL_free(shelf->entries);
    *shelf = (Shelf){0};
}

const char *shelf_label(Canvas *canvas, const Arena *arena, const char *source,
                        char spare[PATH_SIZE]) {
    const char *start = source;
    if (text_is_legible(canvas, arena->name))
        return arena->name;
    for (const char *c = source; *c; c++) {
        if (*c == '/' || *c == '\\')
            start = c + 1;
    }
    SDL_strlcpy(spare, start, PATH_SIZE);
    char *extension = SDL_strrchr(spare, '.');
    if (extension && extension != spare)
        *extension = '\0';
    return text_is_legible(canvas, spare) ? spare : "Your arena";
}
