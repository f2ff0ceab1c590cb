/* What lasts beyond a match: the records and the Tour's progress, which are saved, and the tally of
   matches, which is for this run. Whatever goes wrong gives a notice, and the game goes on. */
#ifndef PONG_APP_MATCH_PROGRESS_H
#define PONG_APP_MATCH_PROGRESS_H

#include "app/common/notice.h"
#include "config/player_records.h"
#include "game/scorecard.h"
#include "game/tour.h"

/* Two players are told apart by who they are, or by the stage that they meet in. */
enum { PAIRING_ONLINE = STAGE_COUNT + PLAYER_KIND_COUNT * PLAYER_KIND_COUNT, PAIRING_COUNT };

typedef struct {
    Notice *notice;       /* borrowed */
    char path[PATH_SIZE]; /* empty if there is nowhere to keep the records */
    Records records;
    bool unsaved;
    bool warned; /* that they cannot be saved */
    int wins[PAIRING_COUNT][SIDES];

    /* Of the current match. */
    int stage; /* or NO_STAGE */
    int pairing;
    bool is_practice; /* it began with a ball that was placed, or is a trial of the workshop's */
    bool in_rally;    /* as of the last tick */
    Scorecard card;
    Records before;  /* the records as it began */
    Records reached; /* all zeros if it is not one that sets records */
} Progress;

/* Loads the records that go with this settings file. */
void progress_init(Progress *progress, const char *settings_path, Notice *notice);

/* Starts the tally afresh, for somebody new online. */
void progress_reset_online_wins(Progress *progress);

/* Turns to a new match, whose session must then be given an observer of `card`. */
void progress_begin(Progress *progress, const MatchSetup *setup, int stage, bool is_workshop_arena);

/* Call it once after each tick. It saves between rallies, so that none waits for the disk. An
   endless run is all one rally, so its record is saved as each ball leaves the paddle. */
void progress_update(Progress *progress, const Session *session);

/* Saves the records, if they have risen since they last were. */
void progress_save(Progress *progress);

/* Has the current match broken this record? */
bool progress_is_new(const Progress *progress, RecordId id);

int progress_stages_beaten(const Progress *progress);

#endif
