#include "net/effect_dedup.h"

typedef enum {
    CLASS_PASSIVE, /* starts no sound or animation */
    CLASS_EFFECT,
    CLASS_POINT_END /* must wait for confirmation */
} EventClass;

static EventClass classify(const Event *event) {
    switch (event->type) {
    case EVENT_LEG:
        return event->leg->hit ? CLASS_EFFECT : CLASS_PASSIVE;
    case EVENT_BREAK:
    case EVENT_COUNTDOWN:
    case EVENT_SERVE:
    case EVENT_PICKUP:
    case EVENT_FIRE:
    case EVENT_STUN:
    case EVENT_SWING:
    case EVENT_CATCH:
    case EVENT_LOCK:
    case EVENT_LAUNCH:
    case EVENT_SMASH:
        return CLASS_EFFECT;
    case EVENT_GOAL:
    case EVENT_RESET:
    case EVENT_LET:
    case EVENT_WIN:
        return CLASS_POINT_END;
    case EVENT_INPUT:
    case EVENT_WORLD:
    case EVENT_CONTACT:
    case EVENT_STALL:
    case EVENT_END:
        break;
    }
    return CLASS_PASSIVE;
}

static int subject_of(const Event *event) {
    if (event->type == EVENT_LEG)
        return event->leg->hit->id;
    return event->type == EVENT_BREAK ? event->piece : event->side;
}

/* Has the listener already had this effect? If it matches an undone effect, that effect is marked
   as valid again. An effect with exactly the same moment as a remembered one is also a repeat. */
static bool is_repeat(EffectDedup *dedup, const Event *event) {
    const int subject = subject_of(event);
    bool is_known = false;
    for (SentEffect *sent = dedup->sent; sent < dedup->sent + dedup->count; sent++) {
        if (sent->type != event->type || sent->subject != subject)
            continue;
        if (sent->undone && event->tick <= sent->tick + DEDUP_SLACK) {
            sent->undone = false;
            sent->tick = event->tick;
            return true;
        }
        is_known |= sent->moment == event->match_time;
    }
    return is_known;
}

/* If the table is full, later repeats cannot be recognised, so on_replayed passes nothing until the
   ticks that may hold them are over. */
static void remember(EffectDedup *dedup, const Event *event) {
    if (dedup->count < DEDUP_LIMIT)
        dedup->sent[dedup->count++] =
            (SentEffect){event->type, subject_of(event), event->match_time, event->tick, false};
    else if (dedup->tracked_since <= event->tick + DEDUP_SLACK)
        dedup->tracked_since = event->tick + DEDUP_SLACK + 1;
}

static void forget_before(EffectDedup *dedup, int64_t tick) {
    int kept = 0;
    for (int i = 0; i < dedup->count; i++) {
        if (dedup->sent[i].tick >= tick)
            dedup->sent[kept++] = dedup->sent[i];
    }
    dedup->count = kept;
}

static void emit(const Observer *listener, const Event *event) {
    if (listener->notify)
        listener->notify(listener->context, event);
}

static void emit_now(const EffectDedup *dedup, Event event) {
    event.match_time = dedup->now;
    emit(&dedup->listener, &event);
}

/* Passes on a leg of a ball's flight, without the bounce that ends it. */
static void emit_path(void *listener, const Event *event) {
    if (event->type != EVENT_LEG)
        return;
    Leg leg = *event->leg;
    Event path = *event;
    leg.hit = NULL;
    path.leg = &leg;
    emit(listener, &path);
}

static void on_predicted(void *context, const Event *event) {
    EffectDedup *dedup = context;
    const EventClass kind = classify(event);
    if (kind == CLASS_EFFECT && is_repeat(dedup, event)) {
        emit_path(&dedup->listener, event);
    } else if (kind != CLASS_POINT_END) {
        if (kind == CLASS_EFFECT)
            remember(dedup, event);
        emit(&dedup->listener, event);
    }
    if (event->type == EVENT_END) {
        dedup->now = event->match_time;
        forget_before(dedup, event->tick - DEDUP_MEMORY);
    }
}

/* A paddle may hit a ball twice in a row, or only be guessed to. If the second hit is found late,
   it would sound like an echo of the first. */
static bool is_echo(const EffectDedup *dedup, const Event *event) {
    if (dedup->count == 0)
        return false;
    const SentEffect *last = &dedup->sent[dedup->count - 1];
    return last->type == event->type && last->subject == subject_of(event) &&
           event->tick < last->tick + DEDUP_SLACK;
}

static void on_replayed(void *context, const Event *event) {
    EffectDedup *dedup = context;
    if (classify(event) != CLASS_EFFECT || is_repeat(dedup, event) ||
        event->tick < dedup->tracked_since)
        return;
    if (!is_echo(dedup, event))
        emit_now(dedup, *event);
    remember(dedup, event);
}

static void on_confirmed(void *context, const Event *event) {
    if (classify(event) == CLASS_POINT_END)
        emit_now(context, *event);
}

Observer dedup_predicted(EffectDedup *dedup) {
    return (Observer){on_predicted, dedup};
}

Observer dedup_replayed(EffectDedup *dedup) {
    return (Observer){on_replayed, dedup};
}

Observer dedup_confirmed(EffectDedup *dedup) {
    return (Observer){on_confirmed, dedup};
}

Observer dedup_preview(Observer *listener) {
    return (Observer){emit_path, listener};
}

void dedup_undo(EffectDedup *dedup, int64_t tick) {
    for (int i = 0; i < dedup->count; i++)
        dedup->sent[i].undone |= dedup->sent[i].tick >= tick;
}
