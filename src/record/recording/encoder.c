#include "record/recording/encoder.h"

#include "record/recording/notes.h"

static void begin_item(Encoder *encoder, uint64_t heading) {
    if (encoder->wait > 0)
        pack_count(&encoder->changes, (encoder->wait - 1) * ITEM_OTHER);
    encoder->wait = 0;
    pack_count(&encoder->changes, heading);
}

/* Returns where its body starts, for pack_block. */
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
    track_put(&encoder->changes, track, &to);
    *track = to;
    *next = channel + 1;
}

static void correct_aim(Encoder *encoder, int side, const AimLine *line) {
    Packer *out = &encoder->changes;
    if (note_aim_is_known(line, &encoder->aims[side]))
        return;
    const size_t start = begin_note(encoder, NOTE_AIM);
    pack_whole(out, side);
    const size_t body = out->size;
    note_put_aim(out, line, &encoder->aims[side]);
    if (!out->failed)
        note_take_aim(&(Unpacker){out->bytes + body, out->size - body, false},
                      &encoder->aims[side]);
    pack_block(out, start);
}

void encoder_start(Encoder *encoder, const Arena *arena, const Sight *sight) {
    channels_choose(&encoder->map, arena);
    for (int i = 0; i < encoder->map.count; i++) {
        const double value = channel_get(&encoder->map.channels[i], sight);
        encoder->tracks[i] = (Track){.value = value};
        encoder->pasts[i] = (TrackPast){.values = {value, value, value, value}};
    }
    for (int side = 0; side < SIDES; side++)
        encoder->aims[side] = sight->picture.players[side].aim;
}

void encoder_begin_part(Encoder *encoder) {
    int next = 0;
    encoder->changes.size = 0;
    encoder->wait = 0;
    for (int i = 0; i < encoder->map.count; i++) {
        Track track = encoder->tracks[i];
        if (channel_glides(&encoder->map.channels[i]))
            track.value = encoder->pasts[i].values[0];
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
    if (!note_keeps_event(event))
        return;
    const size_t start = begin_note(encoder, NOTE_EVENT);
    note_put_event(&encoder->changes, event);
    pack_block(&encoder->changes, start);
}

void encoder_add_path(Encoder *encoder, int slot, const TickPath *path, bool plain_end,
                      const Arena *arena) {
    if (plain_end && path->count == 1)
        return;
    const size_t start = begin_note(encoder, NOTE_PATH);
    pack_whole(&encoder->changes, slot);
    path_put(&encoder->changes, path, plain_end, arena);
    pack_block(&encoder->changes, start);
}

void encoder_end_tick(Encoder *encoder, const Sight *sight) {
    int next = 0;
    for (int i = 0; i < encoder->map.count; i++) {
        const Channel *channel = &encoder->map.channels[i];
        track_advance(&encoder->tracks[i]);
        correct(encoder, i,
                track_steer(&encoder->tracks[i], &encoder->pasts[i], channel_get(channel, sight),
                            channel_glides(channel)),
                &next);
    }
    for (int side = 0; side < SIDES; side++) {
        note_run_down_aim(&encoder->aims[side]);
        correct_aim(encoder, side, &sight->picture.players[side].aim);
    }
}
