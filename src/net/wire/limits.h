/* What a server allows. docs/relay.md states each of these. Times are in seconds. */
#ifndef PONG_NET_WIRE_LIMITS_H
#define PONG_NET_WIRE_LIMITS_H

enum {
    ROOM_LIMIT = 500,
    ROOMS_PER_ADDRESS = 32, /* for a public address */
    SEAT_TIMEOUT = 20,      /* for a player with no lane, which outlasts the match's own wait */
    ROOM_TIMEOUT = 120,     /* for a host with none, whose phone may be showing a chat */

    UNSEATED_LIMIT = 256, /* connections that are not a seated player's lanes */
    UNSEATED_PER_ADDRESS = 64,
    ACCEPTS_PER_ROUND = 32,
    UNSEATED_TIMEOUT = 10, /* for a whole request, and for each slice of a file to be taken */
    CLOSE_TIMEOUT = 2,     /* for the other end to hang up after us */
    SILENCE_LIMIT = 8,     /* on a lane, which is pinged every second that it is quiet */

    COOKIE_BYTES = 1000000, /* in a request; a browser keeps at most 180 of 4 kB for a host */

    FREE_GUESSES = 8, /* wrong ones from an address, before its tries must take turns */
    GUESSES_PER_SECOND = 4,
    LONGEST_QUEUE_WAIT = 8, /* a try that would wait longer is refused unread */

    LANE_BYTES_PER_SECOND = 256000, /* more is left unread until its time */
    FRAME_MIN_COST_BYTES = 256,     /* what a smaller frame counts as */
    OUTPUT_BYTES = 16384,           /* waiting to be sent on a lane; more is lost */

    FILE_BYTES_PER_SECOND = 8000000,   /* shared by all downloads */
    FILE_BYTES_DURING_A_MATCH = 128000 /* from a host, whose line the match needs */
};

#endif
