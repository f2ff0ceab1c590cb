#include "record/recording/encoder.h"

#include "record/recording/notes.h"

static void begin_item(Encoder *encoder, uint64_t heading) {
    if (encoder->wait > 0)
        pack_varint(&encoder->changes, (encoder->wait - 1) * ITEM_OTHER);
    encoder->wait = 0;
    pack_varint(&encoder->changes, heading);
}

/* Returns where its body starts, for pack_length_prefix. */
static size_t begin_note(Encoder *encoder, uint64_t note) {
    begin_item(encoder, note * ITEM_OTHER + ITEM_NOTE);
    return encoder->changes.size;
}

/* Channels are named by how many were passed over. `next` is the one after the last corrected. */
static void correct(Encoder *encoder, int channel, Track to, int *next) {
    Track *track = &encoder->tracks[channel];
    const int terms = track_terms(track, &to);
    if (terms == 0)
        return;
    begin_item(encoder, (uint64_t)(channel - *next) * ITEM_TERMS + (uint64_t)terms);
    track_pack(&encoder->changes, track, &to);
    *track = to;
    *next = channel + 1;
}

static void correct_aim(Encoder *encoder, int side, const AimLine *line) {
    Packer *out = &encoder->changes;
    if (aim_is_unchanged(line, &encoder->aims[side]))
        return;
    const size_t start = begin_note(encoder, NOTE_AIM);
    pack_signed(out, side);
    const size_t body = out->size;
    aim_pack(out, line, &encoder->aims[side]);
    if (!out->failed)
        aim_unpack(&(Unpacker){out->bytes + body, out->size - body, false}, &encoder->aims[side]);
    pack_length_prefix(out, start);
}

void encoder_start(Encoder *encoder, const Arena *arena, const FrameSample *sample) {
    channels_choose(&encoder->map, arena);
    for (int i = 0; i < encoder->map.count; i++) {
        const double value = channel_get(&encoder->map.channels[i], sample);
        encoder->tracks[i] = (Track){.value = value};
        encoder->histories[i] = (TrackHistory){.values = {value, value, value, value}};
    }
    for (int side = 0; side < SIDES; side++)
        encoder->aims[side] = sample->picture.players[side].aim;
}

void encoder_begin_part(Encoder *encoder) {
    int next = 0;
    encoder->changes.size = 0;
    encoder->wait = 0;
    for (int i = 0; i < encoder->map.count; i++) {
        Track track = encoder->tracks[i];
        if (channel_is_continuous(&encoder->map.channels[i]))
            track.value = encoder->histories[i].values[0];
        encoder->tracks[i] = (Track){0};
        correct(encoder, i, track_rounded(track), &next);
    }
    for (int side = 0; side < SIDES; side++) {
        const AimLine line = encoder->aims[side];
        encoder->aims[side] = (AimLine){0};
        correct_aim(encoder, side, &line);
    }
}

void encoder_begin_tick(Encoder *encoder) {
    encoder->wait++;
}

void encoder_add_event(Encoder *encoder, const Event *event) {
    if (!event_is_recorded(event))
        return;
    const size_t start = begin_note(encoder, NOTE_EVENT);
    event_pack(&encoder->changes, event);
    pack_length_prefix(&encoder->changes, start);
}

void encoder_add_path(Encoder *encoder, int slot, const TickPath *path, bool plain_end,
                      const Arena *arena) {
    if (plain_end && path->count == 1)
        return;
    const size_t start = begin_note(encoder, NOTE_PATH);
    pack_signed(&encoder->changes, slot);
    path_pack(&encoder->changes, path, plain_end, arena);
    pack_length_prefix(&encoder->changes, start);
}

void encoder_end_tick(Encoder *encoder, const FrameSample *sample) {
    int next = 0;
    for (int i = 0; i < encoder->map.count; i++) {
        const Channel *channel = &encoder->map.channels[i];
        track_advance(&encoder->tracks[i]);
        correct(encoder, i,
                track_correct(&encoder->tracks[i], &encoder->histories[i],
                              channel_get(channel, sample), channel_is_continuous(channel)),
                &next);
    }
    for (int side = 0; side < SIDES; side++) {
        aim_count_down(&encoder->aims[side]);
        correct_aim(encoder, side, &sample->picture.players[side].aim);
    }
}
