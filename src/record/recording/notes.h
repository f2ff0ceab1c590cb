/* What a tick holds besides its channels: paths, aim lines and events. Each is a note with a number
   and a length, so that a reader steps over one that it does not know. */
#ifndef PONG_RECORD_RECORDING_NOTES_H
#define PONG_RECORD_RECORDING_NOTES_H

#include "game/arena.h"
#include "game/event.h"
#include "game/rules/aim_line.h"
#include "record/recording/pack.h"

enum { NOTE_PATH = 0, NOTE_AIM = 1, NOTE_EVENT = 2 };

/* Each item of a part begins with a count. Its two low bits are a correction's number of terms. If
   they are 0, the next bit tells a note from a wait. The rest is the channel, note or ticks. */
enum { ITEM_TERMS = 4, ITEM_NOTE = 4, ITEM_OTHER = 8 };

/* Is it of a type that is stored as a note? Legs are in paths, and the rest cannot be seen. */
bool event_is_recorded(const Event *event);
void event_pack(Packer *out, const Event *event);

/* Fills in all but what every event has. False if it makes no sense in this version or arena. */
bool event_unpack(Unpacker *in, Event *event, const Arena *arena);

/* A line stays from one tick to the next, and its arrival comes nearer. */
static inline void aim_count_down(AimLine *line) {
    line->seconds = real_max(line->seconds - TICK, 0);
}

/* Would `line` be read back as `known`, or as good as? */
bool aim_is_unchanged(const AimLine *line, const AimLine *known);

/* A line is stored as its difference from the one that the reader already has. Its first point is
   left out: that is the ball. */
void aim_pack(Packer *out, const AimLine *line, const AimLine *known);
void aim_unpack(Unpacker *in, AimLine *known);

#endif
