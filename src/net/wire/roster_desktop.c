#include "net/wire/roster.h"

#include <stdlib.h>

size_t accepted_table_count(const AcceptedTable *table) {
    return table->seated.count + table->unseated.count;
}

static AcceptedList *list_of(AcceptedTable *table, const AcceptedEntry *entry) {
    return entry->seated ? &table->seated : &table->unseated;
}

static void list_insert(AcceptedTable *table, AcceptedEntry *entry) {
    entry->seated = entry->accepted.stage == ACCEPTED_SEATED;
    AcceptedList *list = list_of(table, entry);
    entry->slot = list->count++;
    list->at[entry->slot] = entry;
}

static void list_remove(AcceptedTable *table, const AcceptedEntry *entry) {
    AcceptedList *list = list_of(table, entry);
    AcceptedEntry *last = list->at[--list->count];
    last->slot = entry->slot;
    list->at[last->slot] = last;
}

bool accepted_table_add(AcceptedTable *table, AcceptedEntry *entry) {
    if (accepted_table_count(table) == table->capacity)
        return false;
    entry->poll_entry = (PollEntry){0};
    list_insert(table, entry);
    return true;
}

void accepted_table_refile(AcceptedTable *table, AcceptedEntry *entry) {
    if (entry->seated != (entry->accepted.stage == ACCEPTED_SEATED)) {
        list_remove(table, entry);
        list_insert(table, entry);
    }
}

void accepted_table_reap(AcceptedTable *table) {
    for (size_t i = table->unseated.count; i-- > 0;) {
        AcceptedEntry *entry = table->unseated.at[i];
        if (entry->accepted.stage != ACCEPTED_CLOSED)
            continue;
        os_poller_set(table->poller, &entry->poll_entry, (PollItem){0});
        stream_close(&entry->accepted.lane.stream);
        list_remove(table, entry);
        free(entry);
    }
}

typedef struct {
    size_t count;
    AcceptedEntry *stalest; /* the nearest to its deadline */
} EvictionGroup;

static void add_to_group(EvictionGroup *group, AcceptedEntry *entry) {
    group->count++;
    if (!group->stalest || entry->accepted.deadline < group->stalest->accepted.deadline)
        group->stalest = entry;
}

AcceptedEntry *accepted_table_victim(const AcceptedTable *table, const AcceptedEntry *newcomer) {
    EvictionGroup all = {0};
    EvictionGroup alike = {0};
    for (size_t i = 0; i < table->unseated.count; i++) {
        AcceptedEntry *other = table->unseated.at[i];
        if (other->accepted.stage == ACCEPTED_CLOSED || other == newcomer)
            continue;
        add_to_group(&all, other);
        if (!newcomer->accepted.by_proxy &&
            address_equal(&other->accepted.from, &newcomer->accepted.from))
            add_to_group(&alike, other);
    }
    if (alike.count >= UNSEATED_PER_ADDRESS)
        return alike.stalest;
    const bool full = all.count + table->seated.count >= table->capacity;
    return full || all.count >= UNSEATED_LIMIT ? all.stalest : NULL;
}
