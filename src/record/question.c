#include "record/question.h"

#include <inttypes.h>

static void note(Question *question, const char *type, const char *field, int side) {
    Json events = {question->events, sizeof question->events, question->events_length};
    const char *comma = events.length > 0 ? "," : "";
    if (field)
        json_put(&events, "%s{\"type\":\"%s\",\"%s\":\"p%d\"}", comma, type, field, side + 1);
    else
        json_put(&events, "%s{\"type\":\"%s\"}", comma, type);
    question->events_dropped += events.length == question->events_length;
    question->events_length = events.length;
}

static void notify(void *context, const Event *event) {
    static const struct {
        const char *type, *field;
    } told[EVENT_TYPES] = {
        [EVENT_GOAL] = {"goal", "scorer"},   [EVENT_LET] = {"let", NULL},
        [EVENT_SERVE] = {"serve", "player"}, [EVENT_PICKUP] = {"pickup", "player"},
        [EVENT_FIRE] = {"fire", "player"},   [EVENT_STUN] = {"stun", "player"},
        [EVENT_CATCH] = {"catch", "player"}, [EVENT_LOCK] = {"lock", "player"},
        [EVENT_SMASH] = {"smash", "player"}, [EVENT_STALL] = {"stall", NULL},
        [EVENT_BREAK] = {"break", NULL},
    };
    const Hit *hit = event->leg ? event->leg->hit : NULL;
    if (hit && hit->group == GROUP_PLAYER)
        note(context, "hit", "player", hit->id - ID_PLAYER);
    else if (told[event->type].type && !event->late)
        note(context, told[event->type].type, told[event->type].field, event->side);
}

void question_forget_events(Question *question) {
    question->events_length = 0;
    question->events_dropped = 0;
}

size_t question_compose(Question *question, const Match *match) {
    static const char *const phases[] = {
        [PHASE_COUNTDOWN] = "countdown", [PHASE_RALLY] = "rally", [PHASE_OVER] = "over"};
    Json json = {question->text, sizeof question->text, 0};
    json_put(&json, "{\"tick\":%" PRId64 ",\"phase\":\"%s\",\"score\":[%d,%d]", match->ticks,
             phases[match->phase], match->score[0], match->score[1]);
    json_balls(&json, match);
    json_players(&json, match, true);
    json_drifters(&json, match);
    if (question->events_dropped > 0)
        json_put(&json, ",\"events_dropped\":%" PRId64, question->events_dropped);
    json_put(&json, ",\"events\":[%.*s]}\n", (int)question->events_length, question->events);
    question_forget_events(question);
    return json.length;
}

Observer question_observer(Question *question) {
    return (Observer){notify, question};
}
