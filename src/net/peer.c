#include "net/peer.h"

#include "config/arena/file.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between updates. In play, that is one for every frame of a 60 Hz display. */
static const double PLAY_PERIOD = 0.012;
static const double IDLE_PERIOD = 0.1;

/* For this long after it ends, a peer keeps sending its reason. */
static const double GOODBYE_SECONDS = 3;

static void send_update(Peer *peer) {
    Message message = {.kind = MESSAGE_UPDATE, .update = {.status = peer->own}};
    if (peer->own.match > 0 && peer->played > 0)
        rollback_report(&peer->rollback, &message.update.report);
    endpoint_send(&peer->endpoint, &message);
    peer->must_send = false;
}

/* A host that has come back has nothing to show until it has caught up. */
static void send_to_spectators(Peer *peer) {
    if (peer->side != HOST || peer->own.lacks_game || peer->is_catching_up)
        return;
    Cast cast = {{peer->own, peer->theirs},
                 .is_guest_missing = peer_seconds_to_timeout(peer) > 0,
                 .countdown = peer->resume_in};
    broadcast_send(&peer->broadcast, &peer->endpoint, &cast, &peer->terms, &peer->rollback);
}

/* Sends whatever is due. */
static void peer_send(Peer *peer, bool has_played) {
    if (peer->is_spectator)
        return;
    if (peer->state != PEER_ENDED)
        broadcast_ask(&peer->broadcast, &peer->endpoint);
    const double period = has_played ? PLAY_PERIOD : IDLE_PERIOD;
    const bool has_ended = peer->state == PEER_ENDED;
    const bool is_alone = peer->endpoint.other_id == 0 && peer->endpoint.state != LINK_CONNECTED;
    if (has_ended && peer->waited > GOODBYE_SECONDS)
        return;
    const bool is_due = peer->must_send || peer->endpoint.now >= peer->endpoint.sent_at + period;
    if (is_due && (has_ended || peer->side == GUEST || !is_alone))
        send_update(peer);
    if (!has_ended && !peer->own.lacks_game && peer->endpoint.last_received > 0 &&
        (peer->theirs.lacks_game ||
         (peer->side == HOST && peer->theirs.terms_id != peer->own.terms_id)))
        transfer_send(&peer->transfer, &peer->endpoint, &peer->theirs);
    send_to_spectators(peer);
}

PeerEvent peer_next_event(Peer *peer) {
    if (peer->event_count == 0)
        return PEER_EVENT_NONE;
    const PeerEvent event = peer->events[0];
    memmove(peer->events, peer->events + 1, (size_t)--peer->event_count * sizeof event);
    return event;
}

void peer_report_event(Peer *peer, PeerEvent event) {
    if (peer->event_count == PEER_EVENT_LIMIT)
        (void)peer_next_event(peer);
    peer->events[peer->event_count++] = event;
}

void peer_set_state(Peer *peer, PeerState state) {
    peer->state = state;
    peer->resume_in = peer->waited = 0;
    peer->must_send = true;
}

/* Ends the game, and sends the reason on every lane. False if it had already ended. */
static bool peer_end(Peer *peer, EndReason reason) {
    if (peer->state == PEER_ENDED)
        return false;
    peer_set_state(peer, PEER_ENDED);
    peer_report_event(peer, PEER_EVENT_ENDED);
    peer->own.end_reason = reason;
    peer->error = error_of_marked(end_reason_text(reason));
    if (reason == END_OTHER_LEFT && peer->side == GUEST)
        error_append(&peer->error, " To play again, ask them for a new link.");
    for (int lane = 0; lane < LANES && !peer->is_spectator; lane++)
        send_update(peer);
    send_to_spectators(peer);
    return true;
}

void peer_end_with(Peer *peer, EndReason reason, const char *english) {
    if (peer_end(peer, reason))
        peer->error = error_of_marked(english);
}

void peer_end_with_link(Peer *peer) {
    const Link *link = &peer->endpoint.link;
    if (peer_end(peer, END_LINK_FAILED))
        peer->error = *link->error(link->context);
}

void peer_open(Peer *peer, Link link, int side, PlayerKind who, uint32_t id) {
    memset(peer, 0, sizeof *peer);
    peer->side = side;
    peer->endpoint.link = link;
    peer->endpoint.id = id ? id : 1;
    peer->own =
        (PeerStatus){.lacks_game = side == GUEST || link.is_back, .key = link.key, .who = who};
    peer->wait = PEER_PATIENCE_SECONDS;
    peer_set_state(peer, PEER_CONNECTING);
}

static bool is_same_person(const Person *a, const Person *b) {
    return a->kit == b->kit && strcmp(a->name, b->name) == 0;
}

void peer_set_person(Peer *peer, Person person) {
    if (peer->is_spectator)
        return;
    peer->must_send |= !is_same_person(&peer->own.person, &person);
    peer->own.person = person;
}

/* A guest may know itself as p1, as it is offline, or as p2. */
void peer_set_assists(Peer *peer, const Options *options) {
    const Rules rules = options_rules(options);
    AssistWish wish = {rules.ball_growth,
                       rules.wide_swing & (player_bit(HOST) | player_bit(GUEST))};
    if (peer->side == GUEST && wish.wide_swing != 0)
        wish.wide_swing = player_bit(GUEST);
    peer->must_send |= memcmp(&peer->own.wish, &wish, sizeof wish) != 0;
    peer->own.wish = wish;
}

/* At the host. */
static AssistWish joint_wish(const Peer *peer) {
    const PeerStatus *ends[SIDES] = {&peer->own, &peer->theirs};
    const AssistWish own = peer->own.wish;
    const AssistWish theirs = peer->theirs.wish;
    AssistWish joint = {own.ball_growth > theirs.ball_growth ? own.ball_growth : theirs.ball_growth,
                        own.wide_swing | (theirs.wide_swing & player_bit(GUEST))};
    for (int side = 0; side < SIDES; side++)
        joint.wide_swing &= player_kind_is_bot(ends[side]->who) ? ~player_bit(side) : ALL_PLAYERS;
    return joint;
}

static bool has_wished_terms(const Peer *peer) {
    const Rules rules = options_rules(&peer->terms.options);
    const AssistWish wish = joint_wish(peer);
    return rules.ball_growth == wish.ball_growth && rules.wide_swing == wish.wide_swing;
}

const Person *peer_person(const Peer *peer, int side) {
    return side == peer->side ? &peer->own.person : &peer->theirs.person;
}

void peer_set_waiting(Peer *peer, double seconds, bool admits_anyone) {
    peer->wait = real_max(seconds, INTERRUPTED_SECONDS);
    peer->admits_anyone = admits_anyone;
}

void peer_leave(Peer *peer) {
    peer_end(peer, END_LEFT);
}

void peer_close(Peer *peer) {
    if (peer->endpoint.link.send)
        peer_leave(peer);
    peer->endpoint.link = (Link){0};
    broadcast_free(&peer->broadcast);
    transfer_free(&peer->transfer);
}

double peer_seconds_to_timeout(const Peer *peer) {
    const Endpoint *endpoint = &peer->endpoint;
    const bool is_missing = endpoint->silence > INTERRUPTED_SECONDS || peer->is_handing_over;
    return is_missing && endpoint->other_id != 0 && peer->state != PEER_ENDED
               ? real_max(peer->wait + peer->extra_wait - endpoint->silence, 0)
               : 0;
}

void peer_wait_longer(Peer *peer) {
    peer->extra_wait = peer->endpoint.silence;
}

static PeerEvent event_for_new_terms(const Peer *peer) {
    const bool by_other =
        peer->side == HOST ? peer->theirs.arena_request > 0 : peer->own.arena_request == 0;
    if (peer->endpoint.other_id == 0 || peer->state == PEER_LOBBY)
        return PEER_EVENT_STATUS;
    if (peer->state == PEER_CONNECTING)
        return PEER_EVENT_JOINED;
    return by_other && peer->state != PEER_OVER ? PEER_EVENT_MATCH_DROPPED : PEER_EVENT_NEW_TERMS;
}

bool peer_adopt_terms(Peer *peer, uint32_t terms_id, const char *text, Error *error) {
    Terms *parsed = malloc(sizeof *parsed);
    if (!parsed)
        return error_set(error, "out of memory");
    const bool good = terms_read(parsed, text, error);
    if (good) {
        const PeerStatus old = peer->own;
        peer->terms = *parsed;
        peer->own = (PeerStatus){.terms_id = terms_id,
                                 .is_away = old.is_away,
                                 .lacks_game = old.lacks_game,
                                 .key = old.key,
                                 .who = old.who,
                                 .person = old.person,
                                 .wish = old.wish};
        peer->is_handing_over = peer->is_catching_up = false;
    }
    free(parsed);
    return good;
}

static void enter_lobby(Peer *peer, PeerEvent event) {
    const bool has_met = peer->endpoint.other_id != 0 && !peer->own.lacks_game;
    peer_report_event(peer, has_met ? event : PEER_EVENT_STATUS);
    peer_set_state(peer, has_met ? PEER_LOBBY : PEER_CONNECTING);
}

/* The caller frees it. NULL if memory runs out. */
static char *write_offer(const Peer *peer, const Options *options, const char *arena_text) {
    const AssistWish wish = joint_wish(peer);
    Options *offered = malloc(sizeof *offered);
    if (!offered)
        return NULL;
    *offered = *options;
    options_set_number(offered, OPTION_BALL_SIZE, 100 + wish.ball_growth);
    options_set_number(offered, OPTION_WIDE_SWING, wish.wide_swing);
    char *text = terms_write(offered, peer->played, arena_text);
    free(offered);
    return text;
}

/* A host that has come back sends nothing yet, as its guest may have other terms. */
static bool offer_text(Peer *peer, const Options *options, const char *arena_text, Error *error) {
    const PeerEvent event = event_for_new_terms(peer);
    const uint32_t terms_id = peer->own.terms_id + 1;
    char *text = write_offer(peer, options, arena_text);
    Transfer offer = {0};
    const bool good = text && transfer_offer(&offer, terms_id, text, (Handover){0})
                          ? peer_adopt_terms(peer, terms_id, text, error)
                          : error_set(error, "out of memory");
    if (good)
        enter_lobby(peer, event);
    if (good && !peer->own.lacks_game) {
        transfer_free(&peer->transfer);
        peer->transfer = offer;
    } else {
        transfer_free(&offer);
    }
    free(text);
    return good;
}

bool peer_offer_terms(Peer *peer, const Options *options, const Arena *arena, Error *error) {
    if (peer->side != HOST || peer->state == PEER_ENDED)
        return error_set(error, "only a host that has not left can offer a match");
    if (arena->text[0] == '\0' && arena->piece_count + arena->zone_count > 0)
        return error_set(error, "the arena is too long to send: its lines are over %d kB",
                         ARENA_SOURCE_SIZE / 1024);
    peer_set_assists(peer, options);
    return offer_text(peer, options, arena->text, error);
}

bool peer_read_state(Peer *peer, const Handover *handover) {
    Session *session = &peer->rollback.predicted; /* not in use, as there is no match here */
    peer->own.match = handover->match - 1;
    const MatchSetup setup = peer_setup(peer, NULL);
    session_init(session, &setup);
    peer->caught_up = session->match;
    peer->is_catching_up =
        match_read(&peer->caught_up, setup.arena, handover->state, handover->size) &&
        peer->caught_up.ticks <= terms_tick_limit(&peer->terms);
    if (!peer->is_catching_up)
        peer->own.match = 0;
    return peer->is_catching_up;
}

/* Takes up the terms in a whole transfer, and any match that came with them. */
static void adopt_transfer(Peer *peer) {
    const Transfer *transfer = &peer->transfer;
    const PeerEvent event = event_for_new_terms(peer);
    const bool may_catch_up = peer->own.lacks_game;
    Error why = error_of_marked(TR_MARK("it holds a zero byte"));
    Handover handover;
    peer->own.lacks_game = false;
    if (!transfer_read_handover(transfer, &handover) || (handover.match > 0 && !may_catch_up) ||
        !peer_adopt_terms(peer, transfer->terms_id, transfer->text, &why)) {
        peer_end(peer, END_BAD_TERMS);
        error_prefix(&why, " (");
        error_append(&why, ")");
        error_append_error(&peer->error, &why);
    } else if (handover.match == 0) {
        enter_lobby(peer, event);
    } else if (!peer_read_state(peer, &handover)) {
        peer_end(peer, END_BAD_STATE);
    }
}

static void receive_chunk(Peer *peer, const TermsChunk *chunk) {
    Transfer *transfer = &peer->transfer;
    if ((peer->side == HOST && !peer->own.lacks_game) || peer->state == PEER_ENDED ||
        !transfer_add_chunk(transfer, chunk))
        return;
    peer->own.incoming_terms = transfer->terms_id;
    peer->own.received = transfer->received;
    peer->must_send = true;
    peer->waited = 0;
    if (transfer->received == transfer->size)
        adopt_transfer(peer);
}

static bool is_between_matches(const Peer *peer) {
    return peer->state == PEER_LOBBY || peer->state == PEER_OVER;
}

static bool may_change_arena(const Peer *peer) {
    return peer->own.terms_id > 0 && !peer->is_catching_up &&
           (is_between_matches(peer) || peer->state == PEER_PAUSED ||
            peer->state == PEER_CONNECTING);
}

/* At the host: offers the arena that `arena_request` names, if it exists and may be changed now. */
static void grant_arena_request(Peer *peer, int arena_request) {
    const char *const *names = arena_names();
    Reader reader;
    Error ignored; /* on failure the arena stays the same, as both players can see */
    if (!may_change_arena(peer))
        return;
    if (arena_request == REQUEST_SAME_ARENA) {
        offer_text(peer, &peer->terms.options, peer->terms.arena.text, &ignored);
        return;
    }
    while (*names && --arena_request > 0)
        names++;
    if (!*names || !arena_open(&reader, *names, &ignored))
        return;
    offer_text(peer, &peer->terms.options, reader.text, &ignored);
    reader_close(&reader);
}

void peer_ask_for_arena(Peer *peer, const char *name) {
    const int arena_request = name ? 1 + words_find(name, arena_names()) : REQUEST_SAME_ARENA;
    if (arena_request == 0 || !may_change_arena(peer))
        return;
    peer_set_ready(peer, false);
    peer->must_send = true;
    if (peer->side == HOST)
        grant_arena_request(peer, arena_request);
    else
        peer->own.arena_request = arena_request;
}

static bool has_same_terms(const Peer *peer) {
    return !peer->own.lacks_game && !peer->theirs.lacks_game &&
           peer->theirs.terms_id == peer->own.terms_id;
}

static bool is_on_same_match(const Peer *peer) {
    return has_same_terms(peer) && peer->theirs.match == peer->own.match;
}

void peer_set_ready(Peer *peer, bool is_ready) {
    is_ready &= is_between_matches(peer) && !peer->own.is_away;
    peer->must_send |= peer->own.is_ready != is_ready;
    peer->own.is_ready = is_ready;
}

bool peer_other_is_ready(const Peer *peer) {
    return is_on_same_match(peer) && peer->theirs.is_ready;
}

/* After a match it waits for either to want another, as the guest may not have seen the end. */
static void follow_wishes(Peer *peer) {
    const bool is_due =
        peer->state == PEER_LOBBY ||
        (peer->state == PEER_OVER && (peer->own.is_ready || peer_other_is_ready(peer)));
    if (peer->side == HOST && is_due && !has_wished_terms(peer))
        grant_arena_request(peer, REQUEST_SAME_ARENA);
}

/* The host decides when a match starts, and the guest follows. Otherwise a player who cancels at
   the last moment could stay in the lobby while the other starts. */
static bool should_start_match(const Peer *peer) {
    /* The other end's update says who plays there, but that end may vanish before one arrives. */
    if (peer->state == PEER_CONNECTING)
        return peer->is_catching_up &&
               (peer->endpoint.last_received > 0 || peer->endpoint.silence > INTERRUPTED_SECONDS);
    if (!is_between_matches(peer))
        return false;
    if (peer->side == HOST)
        return peer->own.is_ready && peer_other_is_ready(peer) &&
               peer_seconds_to_timeout(peer) == 0;
    return has_same_terms(peer) && peer->theirs.match == peer->own.match + 1;
}

MatchSetup peer_setup(const Peer *peer, const Script *script) {
    MatchSetup setup = terms_setup(&peer->terms);
    setup.script = peer->is_spectator ? NULL : script;
    setup.seed += peer->own.match;
    setup.has_ball &= peer->own.match == 0;
    for (int side = 0; side < SIDES; side++) {
        const PlayerKind who = side == peer->side ? peer->own.who : peer->theirs.who;
        setup.people[side] = *peer_person(peer, side);
        setup.is_remote[side] = side != peer->side || peer->is_spectator;
        /* A stdin player at another end must not read our stdin, so it counts as a person. */
        setup.who[side] = setup.is_remote[side] && !player_kind_is_bot(who) ? PLAYER_HUMAN : who;
    }
    return setup;
}

void peer_catch_up(const Peer *peer, Match *match) {
    if (peer->is_catching_up)
        *match = peer->caught_up;
}

/* Seconds by which frame timing and one lost message may delay an input. */
static const double INPUT_JITTER = 0.07;

/* What each action adds to `pauses`, which is odd while the match is paused. Reconnecting after a
   silence keeps it even, and only starts the countdown. Pausing adds more than reconnecting, so
   that a pause wins if the two cross on the network. */
enum { STEP_RESUME = 1, STEP_RECONNECT = 2, STEP_PAUSE = 3 };

void peer_begin(Peer *peer, Session *confirmed, Observer effects) {
    if (peer->state != PEER_STARTING)
        return;
    rollback_begin(&peer->rollback, confirmed, peer->side, terms_tick_limit(&peer->terms), effects);
    if (peer->side == HOST) /* wait until the guest has had the message to start */
        rollback_hold(&peer->rollback, peer->endpoint.round_trip / 2);
    peer->played++;
    peer->own.match++;
    peer->own.pauses = 0;
    peer->own.arena_request = 0;
    peer->own.is_ready = peer->own.has_paused = false;
    peer_set_state(peer, PEER_PLAYING);
    if (peer->is_spectator) {
        rollback_watch(&peer->rollback);
        peer->is_following = rollback_receive_confirmed(&peer->rollback, &peer->cast.inputs);
    } else if (peer->is_catching_up) {
        peer->resume_in = PEER_RESUME_SECONDS;
    } else if (peer->own.match == 1 &&
               (peer->own.who == PLAYER_HUMAN || peer->theirs.who == PLAYER_HUMAN)) {
        peer->resume_in = PEER_SETTLE_SECONDS;
    }
    peer->is_catching_up = false;
}

static bool is_in_match(const Peer *peer) {
    return peer->state == PEER_PLAYING || peer->state == PEER_PAUSED;
}

/* Both ends adopt the higher count, so if both pause at once, that is one pause. `side` is the end
   that changed the count. */
static void set_pause_count(Peer *peer, uint32_t pauses, int side) {
    if ((pauses % 2 == 1) != (peer->state == PEER_PAUSED))
        peer_report_event(peer, pauses % 2 == 1 ? PEER_EVENT_PAUSED : PEER_EVENT_RESUMED);
    peer->own.pauses = pauses;
    peer->own.has_paused = pauses % 2 == 1 && side == peer->side;
    if (pauses % 2 == 1) {
        peer_set_state(peer, PEER_PAUSED);
        return;
    }
    peer_set_state(peer, PEER_PLAYING);
    peer->resume_in = PEER_RESUME_SECONDS;
    peer->own.arena_request = 0;
    rollback_hold(&peer->rollback, side == peer->side ? peer->endpoint.round_trip / 2 : 0);
}

void peer_pause(Peer *peer) {
    if (peer->state == PEER_PLAYING && !peer->is_spectator)
        set_pause_count(peer, peer->own.pauses + STEP_PAUSE, peer->side);
}

void peer_pause_unasked(Peer *peer) {
    const bool had_paused = peer->own.has_paused;
    peer_pause(peer);
    peer->own.has_paused = had_paused;
}

void peer_resume(Peer *peer) {
    if (peer->state == PEER_PAUSED && !peer->own.is_away && !peer->theirs.is_away)
        set_pause_count(peer, peer->own.pauses + STEP_RESUME, peer->side);
}

void peer_set_away(Peer *peer, bool is_away) {
    peer->must_send |= peer->own.is_away != is_away;
    peer->own.is_away = is_away;
    if (is_away) {
        peer_set_ready(peer, false);
        peer_pause(peer);
    }
}

/* With a round trip above about half a second, inputs arrive later than PREDICTION_WINDOW allows.
   The match then runs steadily slower, instead of stopping and starting. */
static double speed_allowed_by(const Endpoint *endpoint) {
    return real_min(PREDICTION_WINDOW * TICK / (endpoint->round_trip / 2 + INPUT_JITTER), 1);
}

void peer_play(Peer *peer, double seconds, Pace pace) {
    if (!is_in_match(peer) &&
        (peer->own.end_reason != END_OTHER_LEFT || peer->own.match == 0 || peer->played == 0))
        return;
    /* Even when no time passes there may be ticks to confirm, such as a leaving player's last. */
    if (peer->state != PEER_PLAYING || peer_seconds_to_timeout(peer) > 0)
        seconds = 0;
    if (peer->state == PEER_ENDED)
        rollback_finish_tick(&peer->rollback);
    const double counted = real_min(seconds, peer->resume_in);
    peer->resume_in -= counted;
    rollback_play(&peer->rollback, (seconds - counted) * speed_allowed_by(&peer->endpoint), pace);
    if (peer->rollback.sync.is_desynced) {
        peer_end(peer, END_DESYNC);
    } else if (peer->rollback.is_finished && is_in_match(peer)) {
        peer_set_state(peer, PEER_OVER);
        peer_report_event(peer, PEER_EVENT_OVER);
    }
    peer_send(peer, peer->state == PEER_PLAYING);
}

/* Applies the inputs and the pause count of an update about the current match. */
static void receive_report(Peer *peer, const InputReport *report) {
    peer->is_handing_over = false;
    if (!rollback_receive(&peer->rollback, report))
        peer_end(peer, END_PROTOCOL_ERROR);
    else if (peer->rollback.sync.is_desynced)
        peer_end(peer, END_DESYNC);
    else if (is_in_match(peer) && peer->theirs.pauses > peer->own.pauses)
        set_pause_count(peer, peer->theirs.pauses, 1 - peer->side);
}

/* Pauses if either end is away, and starts a countdown when a silence has ended. */
static void handle_absence(Peer *peer, bool has_returned) {
    if (peer->state != PEER_PLAYING)
        return;
    if (peer->own.is_away || peer->theirs.is_away)
        set_pause_count(peer, peer->own.pauses + STEP_PAUSE,
                        peer->own.is_away ? peer->side : 1 - peer->side);
    else if (has_returned)
        set_pause_count(peer, peer->own.pauses + STEP_RECONNECT, peer->side);
}

bool peer_pack(const Peer *peer, Transfer *packed) {
    return is_in_match(peer) && comeback_pack(packed, &peer->terms, &peer->own,
                                              &peer->rollback.confirmed->match, &peer->theirs.key);
}

static void hand_over(Peer *peer) {
    peer->is_handing_over = peer->own.match > 0;
    if (peer->is_handing_over)
        rollback_restart_other(&peer->rollback);
    const Match *match = peer->is_handing_over ? &peer->rollback.confirmed->match : NULL;
    if (!comeback_pack(&peer->transfer, &peer->terms, &peer->own, match, NULL))
        peer_end(peer, END_BAD_STATE);
}

/* At a host that has come back, and whose guest has no game either. It goes on with the match that
   it kept, if that was against this guest, and otherwise with its own terms. */
static void fall_back_on_own_game(Peer *peer) {
    if (comeback_take_kept(&peer->transfer, &peer->endpoint.link, peer->theirs.key)) {
        adopt_transfer(peer);
        peer->is_handing_over = peer->is_catching_up;
    } else {
        peer->own.lacks_game = false;
        hand_over(peer);
    }
}

/* A host reminds the server whose seat it is, as the server may have restarted. */
static void confirm_seat(Peer *peer) {
    static const double period = 1; /* seconds */
    if (peer->endpoint.now < peer->confirm_seat_at)
        return;
    peer->confirm_seat_at = peer->endpoint.now + period;
    endpoint_send_tagged(&peer->endpoint, TAG_SEAT, NULL);
}

static void receive_update(Peer *peer, const Update *update) {
    const bool was_ready = peer_other_is_ready(peer);
    const bool was_away = peer->theirs.is_away;
    const bool has_news = !is_same_person(&peer->theirs.person, &update->status.person) ||
                          peer->theirs.is_deciding != update->status.is_deciding;
    peer->theirs = update->status;
    if (peer->state == PEER_ENDED)
        return;
    if (peer->state == PEER_OVER && peer_other_is_ready(peer) && !was_ready)
        peer_report_event(peer, PEER_EVENT_WANTS_REMATCH);
    else if (peer_other_is_ready(peer) != was_ready || peer->theirs.is_away != was_away || has_news)
        peer_report_event(peer, PEER_EVENT_STATUS);
    if (peer->own.match > 0 && peer->played > 0 && is_on_same_match(peer))
        receive_report(peer, &update->report);
    if (peer->theirs.end_reason != END_NONE)
        peer_end(peer, end_reason_mirrored(peer->theirs.end_reason));
    if (peer->side == GUEST || peer->state == PEER_ENDED || peer->own.terms_id == 0)
        return;
    confirm_seat(peer);
    if (peer->own.lacks_game && peer->theirs.lacks_game)
        fall_back_on_own_game(peer);
    if (peer->state == PEER_CONNECTING && !peer->own.lacks_game && !peer->is_catching_up)
        enter_lobby(peer, PEER_EVENT_JOINED);
    else if (peer->theirs.arena_request > 0 && is_on_same_match(peer))
        grant_arena_request(peer, peer->theirs.arena_request);
}

bool peer_has_knock(const Peer *peer) {
    return peer->knock.id != 0 && peer->knock.answer == KNOCK_UNANSWERED && is_in_match(peer);
}

void peer_answer_knock(Peer *peer, bool admits) {
    if (peer_has_knock(peer))
        peer->knock.answer = admits ? KNOCK_ADMITTED : KNOCK_REFUSED;
}

static bool is_admitted(Peer *peer, uint32_t stranger) {
    if (peer->knock.id != stranger)
        peer_report_event(peer, PEER_EVENT_STATUS);
    return knock_hear(&peer->knock, &peer->endpoint, stranger);
}

/* Handles an update from someone else than before: the other player after a reload, or a stranger.
 */
static void receive_new_end(Peer *peer, const Message *message) {
    const PeerStatus *status = &message->update.status;
    const bool is_stranger = peer->side == HOST && !peer->admits_anyone &&
                             (status->key == 0 || status->key != peer->theirs.key);
    /* A match that is about to begin here cannot be sent yet, and the new end will ask again. */
    if (peer->state == PEER_ENDED || peer->state == PEER_STARTING || peer->is_catching_up ||
        status->end_reason != END_NONE ||
        (is_stranger && is_in_match(peer) && !is_admitted(peer, message->from)))
        return;
    if (!peer->own.lacks_game && !status->lacks_game) {
        peer_end(peer, END_GIVEN_UP);
        return;
    }
    endpoint_meet(&peer->endpoint, message);
    peer->own.incoming_terms = peer->own.received = 0;
    peer->knock = (Knock){0};
    peer->must_send = true;
    peer->waited = peer->confirm_seat_at = 0;
    receive_update(peer, &message->update);
    if (peer->own.lacks_game)
        transfer_free(&peer->transfer);
    else if (is_stranger && peer->state == PEER_OVER) /* the result is not theirs */
        grant_arena_request(peer, REQUEST_SAME_ARENA);
    else if (!peer->is_catching_up)
        hand_over(peer);
}

/* Handles one message. False if none was waiting. */
static bool receive_one(Peer *peer) {
    Message message;
    switch (endpoint_receive(&peer->endpoint, &message)) {
    case RECEIVED_NOTHING:
        return false;
    case RECEIVED_MESSAGE:
        if (message.kind == MESSAGE_UPDATE)
            receive_update(peer, &message.update);
        else
            receive_chunk(peer, &message.chunk);
        break;
    case RECEIVED_OTHER_VERSION: /* a stranger learns it from our updates, and ends no match */
        if (peer->side == GUEST || !is_in_match(peer))
            peer_end(peer, END_VERSION_MISMATCH);
        break;
    case RECEIVED_NEW_END:
        receive_new_end(peer, &message);
        break;
    case RECEIVED_REPLACED: /* a stranger also overhears what is for the missing player */
        if (!peer->own.lacks_game)
            peer_end(peer, END_REPLACED);
        break;
    case RECEIVED_IGNORED:
        break;
    }
    return true;
}

/* Is a transfer under way, which the other end could get on with? */
static bool awaits_transfer(const Peer *peer) {
    return peer->endpoint.other_id != 0 && peer->endpoint.silence <= INTERRUPTED_SECONDS &&
           !peer->theirs.is_deciding &&
           (peer->own.lacks_game || peer->is_handing_over ||
            (peer->side == GUEST && peer->theirs.terms_id > peer->own.terms_id));
}

static void check_timeouts(Peer *peer) {
    const Endpoint *endpoint = &peer->endpoint;
    const double first_wait = real_max(peer->wait, PEER_PATIENCE_SECONDS);
    if (peer->state == PEER_ENDED || awaits_transfer(peer))
        peer->waited += endpoint->step;
    peer->unlinked = endpoint->state == LINK_CONNECTING ? peer->unlinked + endpoint->step : 0;
    if (endpoint->silence <= INTERRUPTED_SECONDS)
        peer->extra_wait = 0;
    if (knock_expire(&peer->knock, endpoint->now))
        peer_report_event(peer, PEER_EVENT_STATUS);
    if (endpoint->state == LINK_FAILED)
        peer_end_with_link(peer);
    else if (endpoint->other_id != 0 && endpoint->silence >= peer->wait + peer->extra_wait)
        peer_end(peer, END_CONNECTION_LOST);
    else if (endpoint->other_id == 0 && peer->side == GUEST && endpoint->silence >= first_wait)
        peer_end(peer, END_NO_ANSWER);
    else if (endpoint->other_id == 0 && peer->unlinked >= first_wait)
        peer_end(peer, END_LINK_FAILED);
    else if (peer->waited >= PEER_PATIENCE_SECONDS ||
             (peer->state == PEER_PLAYING && peer->rollback.waited >= PEER_PATIENCE_SECONDS))
        peer_end(peer, END_OTHER_STUCK);
}

void peer_poll(Peer *peer, double now) {
    const int old_wait = (int)ceil(peer_seconds_to_timeout(peer));
    const LinkState old_link = peer->endpoint.state;
    const Audience old = peer->endpoint.audience;
    const Audience *audience = &peer->endpoint.audience;
    endpoint_poll(&peer->endpoint, now);
    for (int i = 0; i < MESSAGES_PER_POLL && receive_one(peer); i++)
        continue;
    if (peer->endpoint.state != old_link || audience->count != old.count ||
        strcmp(audience->code, old.code) != 0)
        peer_report_event(peer, PEER_EVENT_STATUS);
    check_timeouts(peer);
    follow_wishes(peer);
    if (should_start_match(peer)) {
        peer_set_state(peer, PEER_STARTING);
        peer_report_event(peer, PEER_EVENT_STARTING);
    }
    const int wait = (int)ceil(peer_seconds_to_timeout(peer));
    handle_absence(peer, old_wait > 0 && wait == 0);
    if (wait != old_wait && peer->state != PEER_CONNECTING && peer->state != PEER_ENDED)
        peer_report_event(peer, wait > 0 ? PEER_EVENT_SILENT : PEER_EVENT_BACK);
    peer_send(peer, false);
}
