#include "app/workshop/draft.h"

#include <stdlib.h>
#include <string.h>

/* The snapshot's bytes are NULL if memory runs out. */
static DraftSnapshot take_snapshot(const ArenaSource *source) {
    const DraftSnapshot snapshot = {malloc(source->size + 1), source->size};
    if (snapshot.bytes)
        memcpy(snapshot.bytes, source->bytes, source->size);
    return snapshot;
}

static bool matches_snapshot(const ArenaSource *source, DraftSnapshot snapshot) {
    return snapshot.bytes && snapshot.size == source->size &&
           memcmp(snapshot.bytes, source->bytes, source->size) == 0;
}

static void truncate_history(Draft *draft, int count) {
    while (draft->snapshot_count > count)
        free(draft->snapshots[--draft->snapshot_count].bytes);
}

/* Drops the oldest snapshots until the history is within its limits. */
static void make_room(Draft *draft) {
    size_t total = 0;
    int first = draft->snapshot_count; /* the oldest snapshot to keep */
    while (first > 0 && draft->snapshot_count - first < UNDO_LIMIT &&
           total + draft->snapshots[first - 1].size <= UNDO_BYTES_LIMIT)
        total += draft->snapshots[--first].size;
    for (int i = 0; i < first; i++)
        free(draft->snapshots[i].bytes);
    draft->snapshot_count -= first;
    memmove(draft->snapshots, draft->snapshots + first,
            (size_t)draft->snapshot_count * sizeof(DraftSnapshot));
}

/* If memory runs out, the work is kept but the undo history is lost. */
static void add_step(Draft *draft) {
    const DraftSnapshot snapshot = take_snapshot(&draft->source);
    make_room(draft);
    if (snapshot.bytes)
        draft->snapshots[draft->snapshot_count++] = snapshot;
    else
        truncate_history(draft, 0);
    draft->current = draft->snapshot_count - 1;
}

bool draft_open(Draft *draft, const void *bytes, size_t size, Error *error) {
    if (!source_open(&draft->source, bytes, size, error))
        return false;
    truncate_history(draft, 0);
    add_step(draft);
    draft_mark_saved(draft);
    draft_rebuild(draft);
    return true;
}

void draft_close(Draft *draft) {
    truncate_history(draft, 0);
    draft_mark_unsaved(draft);
    source_close(&draft->source);
}

bool draft_is_changed(const Draft *draft) {
    return draft_is_open(draft) && !matches_snapshot(&draft->source, draft->saved);
}

void draft_mark_saved(Draft *draft) {
    free(draft->saved.bytes);
    draft->saved = take_snapshot(&draft->source);
}

void draft_mark_unsaved(Draft *draft) {
    free(draft->saved.bytes);
    draft->saved = (DraftSnapshot){0};
}

DraftSnapshot draft_last_snapshot(const Draft *draft) {
    return draft->current >= 0 ? draft->snapshots[draft->current]
                               : (DraftSnapshot){draft->source.bytes, draft->source.size};
}

bool draft_set_text(Draft *draft, const char *keyword, const char *typed) {
    TextBuffer words;
    text_set(&words, "%s", typed);
    text_normalise(words.text);
    return source_set(&draft->source, keyword, reader_trim(words.text));
}

void draft_rebuild(Draft *draft) {
    source_parse_lenient(&draft->source, &draft->arena, &draft->lines, &draft->errors);
    draft->revision++;
}

static bool is_at_step(const Draft *draft) {
    return draft->current >= 0 &&
           matches_snapshot(&draft->source, draft->snapshots[draft->current]);
}

void draft_rewind(Draft *draft) {
    Error ignored;
    if (draft->current >= 0 && !is_at_step(draft)) {
        const DraftSnapshot snapshot = draft->snapshots[draft->current];
        source_open(&draft->source, snapshot.bytes, snapshot.size, &ignored);
    }
}

bool draft_commit(Draft *draft, bool continues) {
    draft_rebuild(draft);
    if (is_at_step(draft))
        return false;
    truncate_history(draft, continues && draft->current > 0 ? draft->current : draft->current + 1);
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
    const int target = draft->current + direction;
    ArenaSource source = {0};
    Error ignored;
    if (target < 0 || target >= draft->snapshot_count ||
        !source_open(&source, draft->snapshots[target].bytes, draft->snapshots[target].size,
                     &ignored))
        return 0;
    const int line = first_difference(&source, &draft->source);
    source_close(&draft->source);
    draft->source = source;
    draft->current = target;
    draft_rebuild(draft);
    return line;
}
