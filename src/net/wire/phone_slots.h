/* The phones that a game's server has let in as controllers. Each has one lane, on which it sends
   short lines of text and gets JSON; phone.html is the other end, and docs/phones.md lists the
   messages. A phone first gets in by the code, and from then on by its token alone.

   It knows nothing of matches: the game reads what each phone has asked for, and tells it what to
   show. PhoneSlots starts as all zeros, with a `code` from secret_generate. */
#ifndef PONG_NET_WIRE_PHONE_SLOTS_H
#define PONG_NET_WIRE_PHONE_SLOTS_H

#include "game/person.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"

enum { PHONE_LIMIT = 16, STRIP_STEPS = 1000 };

/* Close codes, beside those of connect_error.h. */
enum {
    PHONE_REMOVED = 4403,
    PHONE_SILENT = 4408,  /* the page should connect again */
    PHONE_REPLACED = 4410 /* the same phone has opened another page */
};

/* What a phone has asked for since the game last cleared this. */
typedef struct {
    bool has_moved, has_tapped, wants_pause;
    bool has_dropped; /* it lost its lane or fell silent, even if it is back by now */
    int button;       /* the id of a button that it was offered, or 0 */
} PhoneRequests;

typedef struct {
    char token[SECRET_SIZE];     /* empty if the slot is free */
    char name[PERSON_NAME_SIZE]; /* empty until it gives one; no two phones have the same */
    int language;                /* its page's, of config/languages.h */
    Lane *lane;                  /* borrowed; NULL while the phone is away */
    double heard_at;
    uint32_t shown; /* the checksum of what this lane was last told to show */
    double place;   /* the finger's, along the strip, from 0 to 1 */
    bool is_pressed;
    PhoneRequests requests;
} PhoneSlot;

typedef struct {
    char code[SECRET_SIZE];
    PhoneSlot at[PHONE_LIMIT];
} PhoneSlots;

/* For the game. */

/* The index of the phone with this name, or -1. */
int phone_slots_named(const PhoneSlots *slots, const char *name);

/* Sends the phone what to show, unless it shows that already. */
void phone_slot_show(PhoneSlot *slot, const char *json);
void phone_slot_buzz(const PhoneSlot *slot, double seconds);

/* Closes the lanes of pages that have stopped running. Their browsers may still answer pings. */
void phone_slots_expire(PhoneSlots *slots, double now);

/* Puts a phone out, and changes the code so that it cannot come back. The other phones that have a
   name keep their slots. If no code can be made, nobody new gets in. */
void phone_slots_remove(PhoneSlots *slots, int index);

/* For the server. */

/* The slot that the request's token holds, or NULL. */
PhoneSlot *phone_slots_find(PhoneSlots *slots, const SeatRequest *request);

/* Gives a slot to a request that has the code. If none is free, it takes one from a phone that has
   no name or has long been away. On failure, returns NULL and sets `refusal` to a close code. */
PhoneSlot *phone_slots_admit(PhoneSlots *slots, const SeatRequest *request, double now,
                             int *refusal);

/* The slot borrows `lane` until phone_slots_leave. */
void phone_slot_enter(PhoneSlot *slot, Lane *lane, double now);
void phone_slots_leave(PhoneSlots *slots, const Lane *lane);

/* Reads a message that has come on `lane`. One that makes no sense is ignored. */
void phone_slots_read(PhoneSlots *slots, const Lane *lane, const WsFrame *message, double now);

#endif
