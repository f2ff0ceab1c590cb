#include "run/question.h"

#include <inttypes.h>

static void add_event(StdinPrompt *prompt, const char *type, const char *field, int side) {
    Json events = {prompt->events, sizeof prompt->events, prompt->events_length};
    const char *comma = events.length > 0 ? "," : "";
    if (field)
        json_put(&events, "%s{\"type\":\"%s\",\"%s\":\"p%d\"}", comma, type, field, side + 1);
    else
        json_put(&events, "%s{\"type\":\"%s\"}", comma, type);
    prompt->events_dropped += events.length == prompt->events_length;
    prompt->events_length = events.length;
}

static void notify(void *context, const Event *event) {
    static const struct {
        const char *type, *field;
    } reported[EVENT_TYPES] = {
        [EVENT_GOAL] = {"goal", "scorer"},   [EVENT_LET] = {"let", NULL},
        [EVENT_SERVE] = {"serve", "player"}, [EVENT_PICKUP] = {"pickup", "player"},
        [EVENT_FIRE] = {"fire", "player"},   [EVENT_STUN] = {"stun", "player"},
        [EVENT_CATCH] = {"catch", "player"}, [EVENT_LOCK] = {"lock", "player"},
        [EVENT_SMASH] = {"smash", "player"}, [EVENT_STALL] = {"stall", NULL},
        [EVENT_BREAK] = {"break", NULL},
    };
    const Hit *hit = event->leg ? event->leg->hit : NULL;
    if (hit && hit->group == GROUP_PLAYER)
        add_event(context, "hit", "player", hit->id - ID_PLAYER);
    else if (reported[event->type].type && !event->late)
        add_event(context, reported[event->type].type, reported[event->type].field, event->side);
}

void prompt_clear_events(StdinPrompt *prompt) {
    prompt->events_length = 0;
    prompt->events_dropped = 0;
}

size_t prompt_compose(StdinPrompt *prompt, const Match *match) {
    static const char *const phases[] = {
        [PHASE_COUNTDOWN] = "countdown", [PHASE_RALLY] = "rally", [PHASE_OVER] = "over"};
    Json json = {prompt->text, sizeof prompt->text, 0};
    json_put(&json, "{\"tick\":%" PRId64 ",\"phase\":\"%s\",\"score\":[%d,%d]", match->ticks,
             phases[match->phase], match->score[0], match->score[1]);
    json_balls(&json, match);
    json_players(&json, match, true);
    json_drifters(&json, match);
    if (prompt->events_dropped > 0)
        json_put(&json, ",\"events_dropped\":%" PRId64, prompt->events_dropped);
    json_put(&json, ",\"events\":[%.*s]}\n", (int)prompt->events_length, prompt->events);
    prompt_clear_events(prompt);
    return json.length;
}

Observer prompt_observer(StdinPrompt *prompt) {
    return (Observer){notify, prompt};
}
