/* Encodes what a tick stores besides its channels: the balls' paths, the aim lines and the events.
   codec.c stores each as a note. */
#ifndef PONG_RECORD_RECORDING_TICK_ITEMS_H
#define PONG_RECORD_RECORDING_TICK_ITEMS_H

#include "game/arena.h"
#include "game/event.h"
#include "game/picture.h"
#include "record/recording/pack.h"

/* A very fast ball flies more legs in a tick than are worth storing. Only the first are kept, for a
   smash's beam, and the last, for trails and replays. */
enum { PATH_FIRST_LEGS = 24, PATH_LAST_LEGS = 49, PATH_LEGS = PATH_FIRST_LEGS + PATH_LAST_LEGS };

/* A leg starts where the previous leg ended. */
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

/* A ball's legs in one tick. Most paths are a single straight leg, which is not stored. */
typedef struct {
    int count;
    int first_legs, last_legs; /* how many to keep; the last legs are a ring buffer */
    bool stops;                /* no implied straight leg follows, to the ball's next position */
    PathLeg legs[PATH_LEGS];
} TickPath;

/* Empties the path. With many balls in play, each path keeps fewer legs. */
void path_begin(TickPath *path, int ball_count);

/* Takes an EVENT_LEG. */
void path_add(TickPath *path, const Event *event);

/* The last leg added. There must be one. */
const PathLeg *path_last(const TickPath *path);

/* `plain_end` leaves the last leg out, for the reader to work out from the next picture. */
void path_pack(Packer *out, const TickPath *path, bool plain_end, const Arena *arena);
void path_unpack(Unpacker *in, TickPath *path, const Arena *arena);

/* Is this type of event stored as a note? Legs go in paths, and invisible events are not stored. */
bool event_is_recorded(const Event *event);
void event_pack(Packer *out, const Event *event);

/* Leaves the tick and the match time for the playhead to set. False if the event is invalid in this
   version or arena. */
bool event_unpack(Unpacker *in, Event *event, const Arena *arena);

/* Carries an aim line over to the next tick. */
static inline void aim_count_down(AimLine *line) {
    line->seconds = real_max(line->seconds - TICK, 0);
}

/* Is `line` the same as `known`, to the precision with which it is stored? */
bool aim_is_unchanged(const AimLine *line, const AimLine *known);

/* A line is stored as its difference from `known`, which the reader has. The first point is left
   out, as it is the ball's position. */
void aim_pack(Packer *out, const AimLine *line, const AimLine *known);
void aim_unpack(Unpacker *in, AimLine *known);

#endif
