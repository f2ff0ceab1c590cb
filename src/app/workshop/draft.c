#include "app/workshop/draft.h"

#include <stdlib.h>
#include <string.h>

/* Its bytes are NULL if there is no memory. */
static DraftSnapshot version_of(const ArenaSource *source) {
    const DraftSnapshot version = {malloc(source->size + 1), source->size};
    if (version.bytes)
        memcpy(version.bytes, source->bytes, source->size);
    return version;
}

static bool is_version(const ArenaSource *source, DraftSnapshot version) {
    return version.bytes && version.size == source->size &&
           memcmp(version.bytes, source->bytes, source->size) == 0;
}

static void keep_only(Draft *draft, int count) {
    while (draft->version_count > count)
        free(draft->versions[--draft->version_count].bytes);
}

static void make_room(Draft *draft) {
    size_t total = 0;
    int first = draft->version_count; /* to keep */
    while (first > 0 && draft->version_count - first < STEP_LIMIT &&
           total + draft->versions[first - 1].size <= STEP_BYTES_LIMIT)
        total += draft->versions[--first].size;
    for (int i = 0; i < first; i++)
        free(draft->versions[i].bytes);
    draft->version_count -= first;
    memmove(draft->versions, draft->versions + first,
            (size_t)draft->version_count * sizeof(DraftSnapshot));
}

/* Without memory for a step, the work is kept and the way back is lost. */
static void add_step(Draft *draft) {
    const DraftSnapshot version = version_of(&draft->source);
    make_room(draft);
    if (version.bytes)
        draft->versions[draft->version_count++] = version;
    else
        keep_only(draft, 0);
    draft->current = draft->version_count - 1;
}

bool draft_open(Draft *draft, const void *bytes, size_t size, Error *error) {
    if (!source_open(&draft->source, bytes, size, error))
        return false;
    keep_only(draft, 0);
    add_step(draft);
    draft_mark_saved(draft);
    draft_rebuild(draft);
    return true;
}

void draft_close(Draft *draft) {
    keep_only(draft, 0);
    draft_mark_unsaved(draft);
    source_close(&draft->source);
}

bool draft_is_changed(const Draft *draft) {
    return draft_is_open(draft) && !is_version(&draft->source, draft->saved);
}

void draft_mark_saved(Draft *draft) {
    free(draft->saved.bytes);
    draft->saved = version_of(&draft->source);
}

void draft_mark_unsaved(Draft *draft) {
    free(draft->saved.bytes);
    draft->saved = (DraftSnapshot){0};
}

DraftSnapshot draft_last_step(const Draft *draft) {
    return draft->current >= 0 ? draft->versions[draft->current]
                               : (DraftSnapshot){draft->source.bytes, draft->source.size};
}

void draft_rebuild(Draft *draft) {
    source_parse_lenient(&draft->source, &draft->arena, &draft->lines, &draft->faults);
    draft->revision++;
}

static bool is_at_step(const Draft *draft) {
    return draft->current >= 0 && is_version(&draft->source, draft->versions[draft->current]);
}

void draft_rewind(Draft *draft) {
    Error ignored;
    if (draft->current >= 0 && !is_at_step(draft)) {
        const DraftSnapshot version = draft->versions[draft->current];
        source_open(&draft->source, version.bytes, version.size, &ignored);
    }
}

bool draft_commit(Draft *draft, bool continues) {
    draft_rebuild(draft);
    if (is_at_step(draft))
        return false;
    keep_only(draft, continues && draft->current > 0 ? draft->current : draft->current + 1);
    add_step(draft);
    return true;
}

static int first_difference(const ArenaSource *a, const ArenaSource *b) {
    int line = 1;
    while (line <= a->line_count && strcmp(source_words(a, line), source_words(b, line)) == 0)
        line++;
    return line;
}

int draft_undo_or_redo(Draft *draft, int direction) {
    const int goal = draft->current + direction;
    ArenaSource source = {0};
    Error ignored;
    if (goal < 0 || goal >= draft->version_count ||
        !source_open(&source, draft->versions[goal].bytes, draft->versions[goal].size, &ignored))
        return 0;
    const int line = first_difference(&source, &draft->source);
    source_close(&draft->source);
    draft->source = source;
    draft->current = goal;
    draft_rebuild(draft);
    return line;
}
