/* What lasts beyond a match: the records and the Tour's progress, which are saved, and the tally of
   matches, which is for this run. Whatever goes wrong gives a notice, and the game goes on. */
#ifndef PONG_APP_MATCH_PROGRESS_H
#define PONG_APP_MATCH_PROGRESS_H

#include "app/common/notice.h"
#include "config/player_records.h"
#include "game/scorecard.h"
#include "game/tour.h"

/* Wins are tallied for each pairing: each Tour stage, each pair of player kinds, and online
   play. */
enum { PAIRING_ONLINE = STAGE_COUNT + PLAYER_KIND_COUNT * PLAYER_KIND_COUNT, PAIRING_COUNT };

typedef struct {
    Notice *notice;       /* borrowed */
    char path[PATH_SIZE]; /* empty if there is nowhere to keep the records */
    Records records;
    bool unsaved;
    bool warned; /* the user has been told that the records cannot be saved */
    int wins[PAIRING_COUNT][SIDES];
    uint32_t names[PAIRING_COUNT]; /* a checksum of whose wins those are */

    /* The rest describe the current match. */
    int stage; /* the Tour's stage, or NO_STAGE */
    int pairing;
    bool is_practice; /* with --ball, or in an arena that is not built in: sets no records */
    bool is_assisted; /* an assist has made some of it easier */
    bool in_rally;    /* as of the last tick */
    Scorecard card;
    Records before;  /* the records when the match began */
    Records reached; /* this match's bests; all zeros if it cannot set records */
} Progress;

/* Loads the records that go with this settings file. */
void progress_init(Progress *progress, const char *settings_path, Notice *notice);

/* Resets the online tally, for a new opponent. */
void progress_reset_online_wins(Progress *progress);

/* Call this for each new match. Then give its session an observer that fills `card`. */
void progress_begin(Progress *progress, const MatchSetup *setup, int stage, bool is_own_arena);

/* Call this after each tick. `is_slowed` says that the tick was played below full speed. It saves
   between rallies, so that play never waits for the disk. An endless run is one long rally, so its
   record is saved after each return. */
void progress_update(Progress *progress, const Session *session, bool is_slowed);

/* Saves the records, if any has been broken since the last save. */
void progress_save(Progress *progress);

/* Has the current match broken this record? The first to set one breaks none. */
bool progress_is_new(const Progress *progress, RecordId id);

/* Has it raised the best without assists, of a record or of its stage's stars, that an assisted
   result was above? */
bool progress_has_gained_unaided(const Progress *progress);

int progress_stages_beaten(const Progress *progress);

/* These also take the endless stage. The second counts those stars that took an assist. */
int progress_stars(const Progress *progress, int stage);
int progress_assisted_stars(const Progress *progress, int stage);
bool progress_is_passed(const Progress *progress, int stage);

#endif
