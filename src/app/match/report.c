#include "app/match/report.h"

#include "view/draw/text.h"

static void write_news(const Progress *progress, char out[OUTCOME_TEXT_SIZE]) {
    static const char *const names[RECORD_COUNT] = {
        [RECORD_RALLY] = "longest rally ", [RECORD_SPEED] = "fastest return "};
    const char *lead = "New record: ";
    for (RecordId id = RECORD_RALLY; id <= RECORD_SPEED; id++) {
        char number[NUMBER_SIZE];
        const size_t used = SDL_strlen(out);
        if (!progress_is_new(progress, id))
            continue;
        (void)snprintf(out + used, OUTCOME_TEXT_SIZE - used, "%s%s%s", lead, names[id],
                       text_number(progress->records.best[id], number));
        lead = ", and ";
    }
}

static void describe_run(const Progress *progress, Outcome *outcome) {
    const bool is_best = progress_is_new(progress, RECORD_ENDLESS);
    const double before = progress->before.best[RECORD_ENDLESS];
    const char *unit = progress->card.returns[TOUR_HUMAN] == 1 ? "return" : "returns";
    outcome->is_run = true;
    SDL_strlcpy(outcome->verdict, is_best ? "Your best run" : "The run is over", OUTCOME_TEXT_SIZE);
    SDL_strlcpy(outcome->standing, unit, OUTCOME_TEXT_SIZE);
    if (before > 0)
        (void)snprintf(outcome->standing, OUTCOME_TEXT_SIZE, "%s" TEXT_DOT "Your best %s %.0f",
                       unit, is_best ? "was" : "is", before);
}

static void describe_stage(const Progress *progress, int winner, Outcome *outcome) {
    const char *opponent = tour_stage(progress->stage)->opponent;
    const size_t used = SDL_strlen(outcome->standing);
    if (winner == TOUR_OPPONENT)
        (void)snprintf(outcome->verdict, OUTCOME_TEXT_SIZE, "%s wins", opponent);
    else if (progress->stage == TOUR_STAGES - 1)
        SDL_strlcpy(outcome->verdict, "You win the Tour", OUTCOME_TEXT_SIZE);
    else
        (void)snprintf(outcome->verdict, OUTCOME_TEXT_SIZE, "You beat %s", opponent);
    (void)snprintf(outcome->standing + used, OUTCOME_TEXT_SIZE - used, TEXT_DOT "%d of %d beaten",
                   progress_stages_beaten(progress), TOUR_STAGES);
}

Outcome describe_outcome(const CurrentMatch *current) {
    const Progress *progress = &current->progress;
    const Playback *playback = &current->playback;
    const Seating seating = seating_of(&playback->session);
    const int *wins = progress->wins[progress->pairing];
    Outcome outcome = {&playback->scene, &progress->card,
                       .is_bot = {seating.is_bot[0], seating.is_bot[1]}};
    (void)snprintf(outcome.standing, OUTCOME_TEXT_SIZE, "%d \xE2\x80\x93 %d in matches", wins[0],
                   wins[1]);
    write_news(progress, outcome.news);
    if (playback->session.setup.is_remote[playback->session.match.winner])
        SDL_strlcpy(outcome.verdict, "Your friend wins", OUTCOME_TEXT_SIZE);
    if (progress->stage == STAGE_ENDLESS)
        describe_run(progress, &outcome);
    else if (progress->stage != NO_STAGE)
        describe_stage(progress, playback->session.match.winner, &outcome);
    return outcome;
}

int celebrated_side(const CurrentMatch *current) {
    const Session *session = &current->playback.session;
    if (progress_is_new(&current->progress, RECORD_ENDLESS))
        return TOUR_HUMAN;
    return session_is_local_human(session, session->match.winner) ? session->match.winner : NOBODY;
}
