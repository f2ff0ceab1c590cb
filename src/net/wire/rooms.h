/* A server's rooms. Each has a code, two seats and a gallery, and forwards messages between the
   seats' lanes, reading no more of them than a tag (net/audience.h). A relay has many rooms. A host
   has one, and takes its own seat there without lanes. The GuessLimiter keeps the codes from being
   found by trying them all. */
#ifndef PONG_NET_WIRE_ROOMS_H
#define PONG_NET_WIRE_ROOMS_H

#include "net/link.h"
#include "net/wire/gallery.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"
#include "os/address.h"

typedef struct {
    char token[SECRET_SIZE]; /* empty if the seat is free */
    Lane *lanes[LANES];
    Inbox *inbox;   /* in place of lanes, for a host in this process */
    double left_at; /* when it last lost a lane */
} Seat;

typedef struct {
    char code[SECRET_SIZE]; /* empty if the room is not in use */
    Seat seats[SEAT_COUNT];
    char player_token[SECRET_SIZE]; /* of the guest who was there at the last TAG_SEAT */
    Gallery gallery;
    Address host_address;
    bool closed; /* its host has left, so it admits no new guest */
} Room;

/* For a relay, start from all zeros and set the two numbers. */
typedef struct {
    Room at[ROOM_LIMIT];
    size_t count;
    size_t spectator_limit; /* in all the rooms together */
} Rooms;

/* Sets up a host's single room. Messages for the host go to `inbox`. */
void rooms_host(Rooms *rooms, const char *code, Inbox *inbox);

/* The room in which the request's token already holds that seat, or NULL. A closed room holds
   only the seat of a guest who is still there. */
Room *rooms_find_seat(Rooms *rooms, const SeatRequest *request);

/* Grants the seat, and for a host opens the room. On failure, returns NULL and sets `refusal` to a
   REFUSED_ code from connect_error.h. A request that only asks changes nothing. */
Room *rooms_admit(Rooms *rooms, const SeatRequest *request, const Address *from, double now,
                  int *refusal);

/* Closes the rooms whose hosts have been gone for ROOM_TIMEOUT, unless a guest waits there. */
void rooms_expire(Rooms *rooms, double now);

/* The room borrows `lane` until room_leave. Entering closes any older lane with the same number.
   room_leave returns true if the host has thereby closed the room. */
void room_enter(Room *room, const SeatRequest *request, Lane *lane);
bool room_leave(Room *room, const SeatRequest *request, const Lane *lane, double now);

/* Passes a player's message to the other seat: on the same lane if that is up, or else on the next.
   One with a tag is answered, or goes to the gallery. */
void room_forward(Room *room, Role from, int lane, const uint8_t *bytes, size_t size, double now);

/* Takes a binary message from the lane of a player or a spectator. */
void room_receive(Room *room, const SeatRequest *request, const Lane *lane, const WsFrame *message,
                  double now);

bool room_is_full(const Room *room);            /* are both players connected? */
const char *room_status_text(const Room *room); /* "together" or "alone" */

/* After a few wrong codes from one address, each of its requests must wait before it is checked. A
   request with the right code waits too, or the delay itself would tell a guesser that a code is
   wrong. A GuessLimiter starts as all zeros. */

enum { GUESS_QUEUES = 4096 };

typedef struct {
    uint64_t salt; /* random, so that nobody can aim at another address's queue */
    RateLimiter queues[GUESS_QUEUES];
} GuessLimiter;

/* Sets `turn` to when the request may be checked, which may be past. False if that is too far
   off. */
bool guess_limiter_schedule(GuessLimiter *guesses, const Address *from, double now, double *turn);

/* Undoes the charge for a request that proved right, or was never checked. */
void guess_limiter_refund(GuessLimiter *guesses, const Address *from);

#endif
