/* Rooms of two seats, between whose lanes messages are passed unread. A relay has many. A host has
   one, and sits in it without lanes. */
#ifndef PONG_NET_WIRE_ROOMS_H
#define PONG_NET_WIRE_ROOMS_H

#include "net/link.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"

typedef struct {
    char token[SECRET_SIZE]; /* empty if nobody has it */
    Lane *lanes[LANES];
    Inbox *inbox;   /* in place of lanes, for a host in this process */
    double left_at; /* when it last lost a lane */
} Seat;

typedef struct {
    char code[SECRET_SIZE]; /* empty if the room is not in use */
    Seat seats[ROLE_COUNT];
    Address host_address;
    bool closed; /* its host said goodbye, so it takes no new guest */
} Room;

/* All zeros, with a `count`, is a relay's. */
typedef struct {
    Room at[ROOM_LIMIT];
    size_t count;
} Rooms;

/* Makes it a host's: one room, whose host's messages go to `inbox`. */
void rooms_host(Rooms *rooms, const char *code, Inbox *inbox);

/* The room in which this claim's token has that seat already, or NULL. */
Room *rooms_find_seat(Rooms *rooms, const SeatRequest *request);

/* Gives the claim its seat, opening a room for a host. NULL sets `refusal`, as in trouble.h. */
Room *rooms_admit(Rooms *rooms, const SeatRequest *request, const Address *from, double now,
                  int *refusal);

/* Gives up the rooms whose hosts have stayed away, and closes their guests' lanes. */
void rooms_expire(Rooms *rooms, double now);

/* A lane is borrowed from when it enters until it leaves. It closes any that it replaces. */
void room_enter(Room *room, const SeatRequest *request, Lane *lane);
void room_leave(Room *room, const SeatRequest *request, const Lane *lane, double now);

/* Passes a message to the other seat: on the same lane if that is up, or else on the next. */
void room_forward(Room *room, Role from, int lane, const uint8_t *bytes, size_t size);

bool room_is_full(const Room *room);            /* are both there now? */
const char *room_status_text(const Room *room); /* "together" or "alone" */

#endif
