/* Keeps a guest's token in a file, so that the game finds it when it is started again after a
   crash. The file holds one room's, and is locked while it is in use: a second game on the same
   computer is another player. Without the file a guest only has to be let in again, so no failure
   is reported. */
#ifndef PONG_NET_WIRE_SEAT_FILE_H
#define PONG_NET_WIRE_SEAT_FILE_H

#include "net/wire/invitation.h"
#include "os/files.h"

/* All zeros is closed. */
typedef struct {
    FILE *file;
    bool had_token; /* from an earlier run */
    SeatRequest request;
    char path[PATH_SIZE];
} SeatFile;

/* The file is beside `settings`. If it has a token for the request's room, the request takes that.
   Otherwise it stores the request's. */
void seat_file_open(SeatFile *seat, const char *settings, const Invitation *room,
                    SeatRequest *request);

/* Removes the file, unless the seat is still wanted. */
void seat_file_close(SeatFile *seat, bool is_wanted);

/* Finds the room of a game that stopped without closing the file. It is true only once for each
   such crash. The token stays. */
bool seat_file_take_room(const char *settings, Invitation *room);

#endif
