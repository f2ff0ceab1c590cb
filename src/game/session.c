#include "game/session.h"

#include "game/tick.h"

#include <stddef.h>

/* What the player holds in this tick. Ticks must come in order. */
static Input script_input(ScriptCursor *cursor, int64_t tick) {
    const Script *script = cursor->script;
    for (; cursor->next_cue < script->count && script->cues[cursor->next_cue].tick <= tick;
         cursor->next_cue++) {
        if (script->cues[cursor->next_cue].player == cursor->player)
            cursor->held = script->cues[cursor->next_cue].input;
    }
    return cursor->held;
}

static bool is_scripted(const MatchSetup *setup, int player) {
    return setup->who[player] == PLAYER_HUMAN && setup->script && setup->script->has_player[player];
}

/* A wider swing is for a person, and does not pass to a computer that takes the seat. Online, the
   terms have settled that, as an end may not yet know who plays at the other. */
static PlayerSet may_swing_wide(const MatchSetup *setup) {
    const bool is_online = setup->is_remote[0] || setup->is_remote[1];
    PlayerSet players = 0;
    for (int player = 0; player < rules_player_count(&setup->rules); player++)
        players |= is_online || !player_kind_is_bot(setup->who[player]) ? player_bit(player) : 0;
    return players;
}

bool session_init(Session *session, const MatchSetup *setup) {
    *session = (Session){.setup = *setup};
    setup = &session->setup;
    session->setup.rules.wide_swing &= may_swing_wide(setup);
    match_init(&session->match, setup->arena, &setup->rules, setup->seed);
    for (int player = 0; player < match_player_count(&session->match); player++) {
        InputSource *source = &session->sources[player];
        if (player_kind_is_bot(setup->who[player])) {
            source->kind = SOURCE_BOT;
            const BotSkill *skill =
                setup->skills[player] ? setup->skills[player] : bot_skill(setup->who[player]);
            bot_init(&source->bot, setup->who[player], skill, player, &session->match, setup->arena,
                     setup->seed);
        } else if (is_scripted(setup, player)) {
            *source =
                (InputSource){SOURCE_SCRIPT, .script = {.script = setup->script, .player = player}};
        }
    }
    bool placed = true;
    for (int i = 0; setup->has_ball && i < launch_count(setup->balls); i++)
        placed &= match_place_ball(&session->match, setup->arena, setup->balls[i].position,
                                   setup->balls[i].direction);
    return placed;
}

void session_resume(Session *session, const Match *snapshot, const Arena *arena) {
    *session = (Session){.setup = {.arena = arena, .rules = snapshot->rules}, .match = *snapshot};
}

bool session_is_local_human(const Session *session, int player) {
    return player < match_player_count(&session->match) &&
           session->setup.who[player] == PLAYER_HUMAN && !session->setup.is_remote[player] &&
           !is_scripted(&session->setup, player);
}

void session_set_controller(Session *session, int player, Controller controller) {
    session->sources[player] = (InputSource){SOURCE_CONTROLLER, .controller = controller};
}

bool session_add_observer(Session *session, Observer observer) {
    return session_add_observer_of(session, observer, ALL_EVENTS);
}

bool session_add_observer_of(Session *session, Observer observer, EventSet wanted) {
    if (session->observer_count == OBSERVER_LIMIT)
        return false;
    session->wanted |= wanted;
    session->observers[session->observer_count++] = observer;
    return true;
}

static void notify_observers(void *context, const Event *event) {
    const Session *session = context;
    for (int i = 0; i < session->observer_count; i++)
        session->observers[i].notify(session->observers[i].context, event);
}

static Input read_bot(Session *session, int player) {
    Bot *bot = &session->sources[player].bot;
    InputSource *partner = &session->sources[player_partner(player)];
    const Input input = bot_input(bot, &session->match, session->setup.arena);
    if (partner->kind == SOURCE_BOT)
        bot_tell_partner(bot, &partner->bot);
    return input;
}

static Input read_source(Session *session, int player) {
    InputSource *source = &session->sources[player];
    switch (source->kind) {
    case SOURCE_BOT:
        return read_bot(session, player);
    case SOURCE_SCRIPT:
        return script_input(&source->script, session->match.ticks);
    case SOURCE_CONTROLLER:
        return source->controller.read(source->controller.context, &session->match, player);
    case SOURCE_NOBODY:
        break;
    }
    return (Input){0};
}

void session_read_inputs(Session *session) {
    const Match *match = &session->match;
    if (session->begun)
        return;
    session->begun = true;
    for (int player = 0, count = match_player_count(match); player < count; player++)
        session->inputs[player] = read_source(session, player);
    if (session->wanted & event_bit(EVENT_INPUT))
        notify_observers(session,
                         &(Event){EVENT_INPUT, .inputs = session->inputs, .tick = match->ticks,
                                  .dt = TICK, .match_time = match->time,
                                  .rally = match->stats.rally, .match = match});
}

void session_step(Session *session) {
    const Observer all = {notify_observers, session};
    session_read_inputs(session);
    session->begun = false;
    match_step_within(&session->match, session->setup.arena, session->inputs, TICK, &all,
                      session->wanted, &(Effort){FLIGHT_EFFORT_LIMIT});
}

void session_preview(Session *session, double seconds, const Observer *observer, Match *copy) {
    if (seconds > 0)
        session_read_inputs(session);
    *copy = session->match;
    match_step(copy, session->setup.arena, session->inputs, seconds, observer);
}
