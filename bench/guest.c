/* Joins a Classic match as a window would, at 60 frames a second, and prints as JSON what a player
   would have noticed: guest LINK. A bot plays, but twice a second it lets go for a timed press. */
#include "game/match.h"
#include "net/peer.h"
#include "net/wire/connection.h"
#include "os/os.h"

#include <inttypes.h>
#include <time.h>

static const double FRAME = 1.0 / 60;
enum { FRAMES_PER_PRESS = 30, PRESS_LIMIT = 2000 };

typedef struct {
    int64_t goals, bounces;
    int64_t echoes; /* bounces off the same solid as the last, within the window */
    int64_t tick;
    int solid;
} Count;

static struct {
    Peer peer;
    Session session;
    Bot bot;
    Random random;
    Match shown;
    double now;
    double press_at; /* 0 while the bot plays */
    int frames_pressed, most_frames;
    double answers[PRESS_LIMIT]; /* seconds */
    int64_t frames, presses, taken_back;
    Count predicted, told, confirmed;
} guest;

static void count(void *context, const Event *event) {
    Count *seen = context;
    seen->goals += event->type == EVENT_GOAL;
    if (event->type != EVENT_LEG || !event->leg->hit)
        return;
    seen->bounces++;
    seen->echoes +=
        event->leg->hit->id == seen->solid && event->tick - seen->tick < PREDICTION_WINDOW;
    seen->solid = event->leg->hit->id;
    seen->tick = event->tick;
}

static Input steer(void *context, const Match *match, int side) {
    const Input input = bot_input(&guest.bot, match, context);
    if (guest.press_at == 0)
        return input;
    const double inwards = match->players[side].position.y < COURT_HEIGHT / 2 ? 1 : -1;
    return (Input){.y = input_axis(guest.now >= guest.press_at ? inwards : 0)};
}

static void begin(void) {
    const MatchSetup setup = peer_setup(&guest.peer, NULL);
    Arena *arena = &guest.peer.terms.arena;
    session_init(&guest.session, &setup);
    bot_init(&guest.bot, PLAYER_HARD, bot_skill(PLAYER_HARD), GUEST, &guest.session.match, arena,
             1);
    session_set_controller(&guest.session, GUEST, (Controller){steer, arena});
    session_add_observer(&guest.session, (Observer){count, &guest.confirmed});
    peer_catch_up(&guest.peer, &guest.session.match);
    peer_begin(&guest.peer, &guest.session, (Observer){count, &guest.told});
    session_add_observer(&guest.peer.rollback.predicted, (Observer){count, &guest.predicted});
}

/* A ball that waits on the paddle's corner blocks that way, offline too. */
static bool may_be_blocked(void) {
    const MatchBall *ball = &guest.shown.balls[0];
    return ball->live && ball->hold.stage != HOLD_NONE &&
           ball->position.x > side_paddle_face(GUEST, guest.peer.terms.arena.ball_radius) + 1e-6;
}

/* A press comes at any moment between two frames, once the paddle has come to rest. */
static void time_presses(bool has_moved) {
    if (may_be_blocked()) {
        guest.press_at = 0;
    } else if (guest.press_at == 0) {
        if (++guest.frames % FRAMES_PER_PRESS == 0 && guest.presses < PRESS_LIMIT)
            guest.press_at = guest.now + random_between(&guest.random, 2, 3) * FRAME;
        guest.frames_pressed = 0;
    } else if (guest.now >= guest.press_at) {
        if (++guest.frames_pressed > guest.most_frames)
            guest.most_frames = guest.frames_pressed;
        if (has_moved) {
            guest.answers[guest.presses++] = os_steady_clock() - guest.press_at;
            guest.press_at = 0;
        }
    }
}

static void show(void) {
    const Match before = guest.shown;
    rollback_show(&guest.peer.rollback, NULL, &guest.shown);
    const Match *shown = &guest.shown;
    guest.taken_back += shown->score[0] < before.score[0] || shown->score[1] < before.score[1] ||
                        (before.phase == PHASE_COUNTDOWN && shown->phase == PHASE_RALLY &&
                         shown->next_serial == before.next_serial);
    if (guest.peer.state == PEER_PLAYING && guest.peer.resume_in == 0 &&
        shown->ticks < guest.peer.rollback.limit)
        time_presses(shown->players[GUEST].position.y != before.players[GUEST].position.y);
}

static void play(void) {
    Peer *peer = &guest.peer;
    guest.now = os_steady_clock();
    while (peer->state != PEER_ENDED) {
        const double before = guest.now;
        const double rest = FRAME - fmod(os_steady_clock(), FRAME);
        nanosleep(&(struct timespec){.tv_nsec = (long)(rest * 1e9)}, NULL);
        guest.now = os_steady_clock();
        peer_poll(peer, guest.now);
        peer_set_ready(peer, peer->state == PEER_LOBBY);
        if (peer->state == PEER_STARTING)
            begin();
        peer_play(peer, guest.now - before, (Pace){0});
        if (peer->own.match > 0)
            show();
    }
}

static void print_figures(void) {
    (void)printf("{\"hash\":\"%016" PRIx64 "\",\"goals\":%" PRId64 ",\"guessed_goals\":%" PRId64
                 ",\"taken_back\":%" PRId64 ",\"sounds\":%" PRId64 ",\"twice\":%" PRId64
                 ",\"most_frames\":%d,\"answers\":[",
                 match_hash(&guest.session.match), guest.confirmed.goals, guest.predicted.goals,
                 guest.taken_back + guest.told.goals - guest.confirmed.goals, guest.told.bounces,
                 guest.told.echoes - guest.confirmed.echoes, guest.most_frames);
    for (int i = 0; i < guest.presses; i++)
        (void)printf("%s%g", i ? "," : "", guest.answers[i]);
    (void)puts("]}");
}

int main(int argc, char *argv[]) {
    static Error error = {.text = "usage: guest LINK"};
    Invitation invitation;
    Connection *connection = argc == 2 && invitation_parse(&invitation, argv[1], &error)
                                 ? connection_dial(&invitation, ROLE_GUEST, &error)
                                 : NULL;
    if (connection) {
        peer_open(&guest.peer, connection_link(connection), GUEST, PLAYER_HUMAN, 1);
        play();
        error = guest.peer.error;
        peer_close(&guest.peer);
        connection_close(connection);
    }
    if (!guest.peer.rollback.is_finished) {
        error_print(error.text);
        return STATUS_FAILED;
    }
    print_figures();
    return STATUS_OK;
}
