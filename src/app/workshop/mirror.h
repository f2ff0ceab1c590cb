/* The two symmetries that make an arena fair. A file does not say which shapes are twins: a shape's
   twin is whichever other lies where its image would. */
#ifndef PONG_APP_WORKSHOP_MIRROR_H
#define PONG_APP_WORKSHOP_MIRROR_H

#include "config/arena/shape.h"

typedef enum { MIRROR_OFF, MIRROR_FLIP, MIRROR_TURN, MIRROR_COUNT } Mirror;

/* Makes a shape its image: left for right, or after a half turn. */
void mirror_shape(ArenaShape *shape, Mirror mirror);

/* Would the two play the same? */
bool mirror_is_alike(const ArenaShape *a, const ArenaShape *b);

/* The line of the twin of the shape on `line`: that line itself if it is its own, or 0. */
int mirror_twin(const ArenaSource *source, int line, Mirror mirror);

/* There is only one ground, so one `side` of it is copied to the other. */
void mirror_ground(Ground *ground, int side);

#endif
