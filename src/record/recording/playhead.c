#include "record/recording/playhead.h"

#include "record/recording/replay_events.h"

#include <string.h>

/* The last that begins no later than `tick`. */
static int part_at(const Recording *recording, int64_t tick) {
    int low = 0;
    int high = recording->part_count;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        if (recording->parts[middle].first_tick <= tick)
            low = middle;
        else
            high = middle;
    }
    return low;
}

bool playhead_is_at_end(const Playhead *head) {
    return head->picture.tick >= head->recording->info.standing.ticks;
}

/* Makes `next` the present, and reads the tick after it. */
static void advance(Playhead *head) {
    head->picture = head->next.picture;
    memcpy(head->serials, head->next.serials, sizeof head->serials);
    if (playhead_is_at_end(head))
        return;
    decoder_read_tick(&head->decoder);
    decoder_get_sample(&head->decoder, head->picture.tick + 1, &head->next);
}

void playhead_seek(Playhead *head, const Recording *recording, int64_t tick) {
    const RecordingPart part =
        recording->part_count > 0 ? recording->parts[part_at(recording, tick)] : (RecordingPart){0};
    int64_t reached = part.first_tick;
    head->recording = recording;
    head->part_end = part.end_tick;
    decoder_start(&head->decoder, &recording->channels, &recording->arena, part.changes);
    for (; reached < tick && reached < part.end_tick; reached++)
        decoder_read_tick(&head->decoder);
    decoder_get_sample(&head->decoder, reached, &head->next);
    advance(head);
}

static StoredTick next_tick(const Playhead *head) {
    return (StoredTick){&head->picture, head->serials, &head->decoder, &head->next};
}

bool playhead_step(Playhead *head, const Observer *observer) {
    const StoredTick tick = next_tick(head);
    if (playhead_is_at_end(head))
        return false;
    if (observer)
        replay_events(&tick, TICK, observer);
    if (head->picture.tick + 1 == head->part_end)
        playhead_seek(head, head->recording, head->part_end);
    else
        advance(head);
    return true;
}

void playhead_preview(const Playhead *head, double seconds, const Observer *observer,
                      Picture *picture) {
    const StoredTick tick = next_tick(head);
    if (!(seconds > 0) || playhead_is_at_end(head)) {
        *picture = head->picture;
        return;
    }
    seconds = real_min(seconds, TICK);
    if (observer)
        replay_events(&tick, seconds, observer);
    replay_picture(&tick, seconds, picture);
}
