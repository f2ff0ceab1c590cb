#include "record/recording/codec.h"

#include "record/recording/tick_items.h"

#include <string.h>

enum { NOTE_PATH = 0, NOTE_PLAYER_AIM = 1, NOTE_EVENT = 2, NOTE_AIM = 3 };

/* Each item begins with a varint. Its two low bits are a correction's number of terms. If they are
   0, the next bit is 1 for a note and 0 for a wait. The remaining bits give the channel, the kind
   of note, or the ticks. */
enum { ITEM_TERMS = 4, ITEM_NOTE = 4, ITEM_OTHER = 8 };

static void begin_item(Encoder *encoder, uint64_t item_header) {
    if (encoder->wait > 0)
        pack_varint(&encoder->changes, (encoder->wait - 1) * ITEM_OTHER);
    encoder->wait = 0;
    pack_varint(&encoder->changes, item_header);
}

/* Returns where its body starts, for pack_length_prefix. */
static size_t begin_note(Encoder *encoder, uint64_t note) {
    begin_item(encoder, note * ITEM_OTHER + ITEM_NOTE);
    return encoder->changes.size;
}

/* A channel is stored as its distance from `*next`, the channel after the last one corrected. */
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

static void correct_aim(Encoder *encoder, int slot, const AimLine *line) {
    Packer *out = &encoder->changes;
    if (aim_is_unchanged(line, &encoder->aims[slot]))
        return;
    const size_t start = begin_note(encoder, NOTE_AIM);
    pack_signed(out, slot);
    const size_t body = out->size;
    aim_pack(out, line, &encoder->aims[slot]);
    if (!out->failed)
        aim_unpack(&(Unpacker){out->bytes + body, out->size - body, false}, &encoder->aims[slot]);
    pack_length_prefix(out, start);
}

void encoder_start(Encoder *encoder, const Arena *arena, const FrameSample *sample) {
    channels_choose(&encoder->map, arena, &sample->picture);
    for (int i = 0; i < encoder->map.count; i++) {
        const double value = channel_get(&encoder->map.channels[i], sample);
        encoder->tracks[i] = (Track){.value = value};
        encoder->histories[i] = (TrackHistory){.values = {value, value, value, value}};
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        encoder->aims[slot] = sample->picture.aims[slot];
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
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const AimLine line = encoder->aims[slot];
        encoder->aims[slot] = (AimLine){0};
        correct_aim(encoder, slot, &line);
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
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        aim_count_down(&encoder->aims[slot]);
        correct_aim(encoder, slot, &sample->picture.aims[slot]);
    }
}

static void read_note(Decoder *decoder, uint64_t note, Unpacker body) {
    if (note == NOTE_EVENT) {
        if (decoder->event_count < TICK_EVENT_LIMIT &&
            event_unpack(&body, &decoder->events[decoder->event_count], decoder->arena))
            decoder->event_count++;
        return;
    }
    const int64_t index = unpack_signed(&body);
    if (note == NOTE_PATH && index >= 0 && index < BALL_LIMIT)
        path_unpack(&body, &decoder->paths[index], decoder->arena);
    else if (note == NOTE_AIM && index >= 0 && index < BALL_LIMIT)
        aim_unpack(&body, &decoder->aims[index]);
    else if (note == NOTE_PLAYER_AIM && index >= 0 && index < SIDES)
        aim_unpack(&body, &decoder->player_aims[index]);
}

/* Reads items up to the next wait. */
static void read_items(Decoder *decoder) {
    Unpacker *in = &decoder->changes;
    uint64_t channel = 0;
    while (in->size > 0 && decoder->wait == 0) {
        const uint64_t item_header = unpack_varint(in);
        if (item_header % ITEM_TERMS != 0) {
            Track unknown = {0};
            channel += item_header / ITEM_TERMS;
            track_unpack(in, channel < CHANNEL_LIMIT ? &decoder->tracks[channel] : &unknown,
                         (int)(item_header % ITEM_TERMS));
            channel++;
        } else if (item_header & ITEM_NOTE) {
            read_note(decoder, item_header / ITEM_OTHER, unpack_block(in));
        } else {
            decoder->wait = item_header / ITEM_OTHER + 1;
        }
    }
}

void decoder_start(Decoder *decoder, const ChannelMap *map, const Arena *arena, Unpacker changes) {
    decoder->map = map;
    decoder->arena = arena;
    decoder->changes = changes;
    decoder->wait = 0;
    decoder->event_count = 0;
    memset(decoder->tracks, 0, sizeof decoder->tracks);
    memset(decoder->aims, 0, sizeof decoder->aims);
    memset(decoder->player_aims, 0, sizeof decoder->player_aims);
    read_items(decoder);
}

void decoder_read_tick(Decoder *decoder) {
    for (int i = 0; i < decoder->map->count; i++)
        track_advance(&decoder->tracks[i]);
    for (int side = 0; side < SIDES; side++)
        aim_count_down(&decoder->player_aims[side]);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        aim_count_down(&decoder->aims[slot]);
        path_begin(&decoder->paths[slot], 1);
    }
    decoder->event_count = 0;
    decoder->wait -= decoder->wait > 0;
    read_items(decoder);
}

/* Each channel is clamped on its own. This restores the invariants that involve several. */
static void reconcile(Picture *picture, const Arena *arena) {
    if (picture->phase == PHASE_OVER && picture->winner == NOBODY)
        picture->phase = PHASE_RALLY;
    for (BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        picture->ball_count += ball->live;
        if (ball->hitter == NOBODY && hold_is_catch(ball->hold))
            ball->hold = HOLD_NONE;
        if (!picture->doubles)
            ball->player = ball->hitter == 1;
    }
    for (int i = 0; i < PIECE_LIMIT; i++) {
        if (picture->hits_left[i] > 0 && picture->hits_left[i] > arena->pieces[i].hits)
            picture->hits_left[i] = (uint8_t)arena->pieces[i].hits;
    }
    for (int player = 0; player < picture_player_count(picture); player++)
        picture->players[player].box.axis = vec2(1, 0);
    for (int side = 0; side < SIDES; side++)
        picture->pickups[side].box.axis = vec2(1, 0);
    for (int i = 0; i < BOLT_LIMIT; i++)
        picture->bolts[i].box.axis = vec2(1, 0);
}

static void show_aims(const Decoder *decoder, Picture *picture) {
    bool shown[SIDES] = {false}; /* a player's line is that of the first ball that they hold */
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const BallPicture *ball = &picture->balls[slot];
        if (!ball->live || ball->hold == HOLD_NONE)
            continue;
        picture->aims[slot] = decoder->aims[slot];
        if (decoder->aims[slot].count == 0 && hold_is_catch(ball->hold) && !shown[ball->hitter]) {
            picture->aims[slot] = decoder->player_aims[ball->hitter];
            shown[ball->hitter] = true;
        }
        picture->aims[slot].points[0] = ball->position;
    }
}

void decoder_get_sample(const Decoder *decoder, int64_t tick, FrameSample *sample) {
    *sample =
        (FrameSample){.picture = {.tick = tick, .time = (double)tick * TICK, .winner = NOBODY}};
    for (int i = 0; i < decoder->map->count; i++)
        channel_set(&decoder->map->channels[i], sample, decoder->tracks[i].value);
    reconcile(&sample->picture, decoder->arena);
    show_aims(decoder, &sample->picture);
}
