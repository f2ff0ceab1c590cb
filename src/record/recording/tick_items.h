/* What a tick holds besides its channels: paths, aim lines and events. Each is a note with a number
   and a length, so that a reader steps over one that it does not know. */
#ifndef PONG_RECORD_RECORDING_TICK_ITEMS_H
#define PONG_RECORD_RECORDING_TICK_ITEMS_H

#include "game/arena.h"
#include "game/event.h"
#include "game/picture.h"
#include "record/recording/pack.h"

/* A ball's way through one tick. Most are one plain leg, which is not stored. */

/* Of a ball too fast to follow, a smash's beam shows the first legs, and a trail or a replay the
   last. Only so many are kept. */
enum { PATH_FIRST_LEGS = 24, PATH_LAST_LEGS = 49, PATH_LEGS = PATH_FIRST_LEGS + PATH_LAST_LEGS };

/* It starts where the one before it ended. */
typedef struct {
    double time; /* of its end, in seconds into the tick */
    Vec2 end;
    double speed;
    int side;     /* who had last returned the ball, or NOBODY */
    int solid_id; /* the id of the solid that ended it, or ID_NONE */
    Vec2 normal;
    bool aimed;
    bool after_gap; /* legs before it were left out, so only its end is known */
} PathLeg;

typedef struct {
    int count;
    int first_legs, last_legs; /* to keep; past them, the last are a ring */
    bool stops;                /* no plain leg follows these, to where the next picture has it */
    PathLeg legs[PATH_LEGS];
} TickPath;

/* Empties it. With many balls, each keeps fewer legs. */
void path_begin(TickPath *path, int ball_count);

/* Takes an EVENT_LEG. */
void path_add(TickPath *path, const Event *event);

/* The latest that was added, of at least one. */
const PathLeg *path_last(const TickPath *path);

/* `plain_end` leaves the last leg out, for the reader to work out from the next picture. */
void path_pack(Packer *out, const TickPath *path, bool plain_end, const Arena *arena);
void path_unpack(Unpacker *in, TickPath *path, const Arena *arena);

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
