/* Why two ends have parted. */
#ifndef PONG_NET_ENDING_H
#define PONG_NET_ENDING_H

/* These numbers travel in messages. */
typedef enum {
    END_NONE,
    END_LEFT,        /* this end, on purpose */
    END_OTHER_LEFT,  /* likewise */
    END_LINK_FAILED, /* it failed, as with a wrong code or a full room */
    END_VERSION_MISMATCH,
    END_NO_ANSWER,
    END_CONNECTION_LOST,
    END_OTHER_STUCK, /* the other end answers, but does not play */
    END_SELF_STUCK,  /* this end did that */
    END_DESYNC,      /* the hashes differ */
    END_BAD_TERMS,   /* the guest cannot play them */
    END_PROTOCOL_ERROR
} EndReason;
enum { END_REASON_COUNT = END_PROTOCOL_ERROR + 1 };

/* What happened and what to try, in the player's terms. */
const char *end_reason_text(EndReason ending);

/* What an ending at the other end is at this one. */
EndReason end_reason_mirrored(EndReason theirs);

#endif
