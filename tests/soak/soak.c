/* Plays random matches under the judge: soak BOUNCES FIRST_SEED FOLDER_FOR_FAILURES */
#include "support/scenario.h"

#include "os/os.h"

#include <inttypes.h>

/* A match is left once it has had this share of the bounces, so that the fastest few do not make up
   the total. It is left sooner in a crowded arena, where each costs more. */
enum { SHARES = 500, CROWD = 8 };

static const int64_t REPORT_EVERY = 50000000;

static Scenario scenario;
static Game game;

typedef struct {
    int64_t matches, ticks, bounces, contacts, stalls;
} Totals;

static void write_file(const char *flag, const char *folder, uint64_t seed, const Text *text) {
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/soak-%" PRIu64 ".%s", folder, seed, flag);
    if (!os_replace_file(path, text->bytes, text->length))
        perror(path);
    (void)printf(" --%s '%s'", flag, path);
}

static void report_fault(const char *folder, uint64_t seed) {
    const Match *match = &game.session.match;
    (void)printf("Seed %" PRIu64 ": %s. It is in the last tick of\n  pong --headless %s", seed,
                 game.judge.first_fault.what, scenario.flags.bytes);
    write_file("arena", folder, seed, &scenario.arena);
    write_file("script", folder, seed, &scenario.script);
    (void)printf(" --seconds %.4f --trace -\nwhich ends with the hash %016" PRIx64 ".\n",
                 match->time, match_hash(match));
}

static void report_totals(const Totals *totals) {
    (void)printf("%" PRId64 " bounces, %" PRId64 " contacts and %" PRId64 " stalls in %" PRId64
                 " ticks of %" PRId64 " matches: no fault\n",
                 totals->bounces, totals->contacts, totals->stalls, totals->ticks, totals->matches);
    (void)fflush(stdout);
}

static bool play(Totals *totals, double goal) {
    const Match *match = &game.session.match;
    int64_t bounces = 0; /* but for those of a stall, which are all much the same */
    const int64_t enough =
        (int64_t)ceil(goal / SHARES) / (1 + game.invocation.arena.piece_count / CROWD);
    while (match->time < SCENARIO_SECONDS && match->stats.bounces <= enough) {
        if (!game_tick(&game))
            return false;
        bounces = match->stats.stalls == 0 ? match->stats.bounces : bounces;
    }
    totals->matches++;
    totals->ticks += match->ticks;
    totals->bounces += bounces;
    totals->contacts += game.judge.phases[CONTACT_ENTER];
    totals->stalls += match->stats.stalls;
    return true;
}

int main(int argc, char *argv[]) {
    const Range range = {0, 1e15, true};
    double goal = 0;
    double first_seed = 0;
    if (argc != 4 || !words_parse_number(argv[1], range, &goal, &game.error) ||
        !words_parse_number(argv[2], range, &first_seed, &game.error)) {
        (void)fprintf(stderr, "usage: soak BOUNCES FIRST_SEED FOLDER\n%s\n", game.error.text);
        return STATUS_BAD_INPUT;
    }
    Totals totals = {0};
    for (uint64_t seed = (uint64_t)first_seed; (double)totals.bounces < goal; seed++) {
        const int64_t reports = totals.bounces / REPORT_EVERY;
        scenario.doubles = seed % 5 == 2;
        scenario_start(&scenario, &game, seed);
        if (!play(&totals, goal)) {
            report_fault(argv[3], seed);
            return STATUS_FAILED;
        }
        if (totals.bounces / REPORT_EVERY > reports || (double)totals.bounces >= goal)
            report_totals(&totals);
    }
    return STATUS_OK;
}
