/* A ball's way through one tick. Most are one plain leg, which is not stored. */
#ifndef PONG_RECORD_RECORDING_PATH_H
#define PONG_RECORD_RECORDING_PATH_H

#include "game/arena.h"
#include "game/event.h"
#include "record/recording/pack.h"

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

#endif
