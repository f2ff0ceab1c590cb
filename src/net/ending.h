/* Why two ends have parted. */
#ifndef PONG_NET_ENDING_H
#define PONG_NET_ENDING_H

/* These numbers travel in messages. */
typedef enum {
    ENDING_NONE,
    ENDING_LEFT,       /* this end, on purpose */
    ENDING_OTHER_LEFT, /* likewise */
    ENDING_LINK,       /* it failed, as with a wrong code or a full room */
    ENDING_VERSION,
    ENDING_NO_ANSWER,
    ENDING_LOST,
    ENDING_STUCK,        /* the other end answers, but does not play */
    ENDING_KEPT_WAITING, /* this end did that */
    ENDING_SPLIT,        /* the hashes differ */
    ENDING_TERMS,        /* the guest cannot play them */
    ENDING_NONSENSE
} Ending;
enum { ENDINGS = ENDING_NONSENSE + 1 };

/* What happened and what to try, in the player's terms. */
const char *ending_text(Ending ending);

/* What an ending at the other end is at this one. */
Ending ending_seen_from_afar(Ending theirs);

#endif
