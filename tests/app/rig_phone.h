/* A phone for the rig's app: a real WebSocket to its server, on loopback. */
#ifndef PONG_TESTS_RIG_PHONE_H
#define PONG_TESTS_RIG_PHONE_H

#include "rig.h"

typedef struct {
    Lane lane;
    char code[SECRET_SIZE];
    char shows[MESSAGE_LIMIT + 1]; /* the JSON of its stage */
    char refusal[64];              /* the last, as JSON */
    int buzzes;
    bool is_frozen; /* its page has stopped, and sends no pings */
    bool is_open;
} RigPhone;

/* Phones are numbered, and a number always has the same token. */
enum { RIG_PHONES = PHONE_LIMIT + 2 };
extern RigPhone rig_phones[RIG_PHONES];

/* Connects, and runs frames until it is shown something or closed. `code` may be NULL for the one
   that is on the screen. */
void rig_phone_connect(int index, const char *code);

/* Connects, and gives a name. */
void rig_phone_join(int phone, const char *name);

/* Sends a line, and runs no frame. It returns once the line is in the game's socket. */
void rig_phone_send(int phone, const char *line);

/* Sends a line, and runs one frame. */
void rig_phone_say(int phone, const char *line);

/* Taps the button with this label, once the gate admits it. */
void rig_phone_choose(int phone, const char *label);

/* Cuts its connection, and runs frames until the game has seen that. */
void rig_phone_cut(int phone);

/* Runs frames, while each phone pings and reads. */
void rig_phones_run(double seconds);

/* Reads all that the game has sent, and runs a frame to do so. Does its stage hold this JSON? */
bool rig_phone_shows(int phone, const char *json);

void rig_phones_close(void);

#endif
