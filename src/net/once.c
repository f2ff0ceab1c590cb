#include "net/once.h"

typedef enum {
    ROLE_SCENERY, /* it sets nothing off */
    ROLE_EFFECT,
    ROLE_VERDICT /* it ends a point, which must never be taken back */
} Role;

static Role role_of(const Event *event) {
    switch (event->type) {
    case EVENT_LEG:
        return event->leg->hit ? ROLE_EFFECT : ROLE_SCENERY;
    case EVENT_BREAK:
    case EVENT_COUNT:
    case EVENT_SERVE:
    case EVENT_PICKUP:
    case EVENT_FIRE:
    case EVENT_STUN:
    case EVENT_SWING:
    case EVENT_CATCH:
    case EVENT_LOCK:
    case EVENT_SMASH:
        return ROLE_EFFECT;
    case EVENT_GOAL:
    case EVENT_RESET:
    case EVENT_LET:
    case EVENT_WIN:
        return ROLE_VERDICT;
    case EVENT_INPUT:
    case EVENT_WORLD:
    case EVENT_CONTACT:
    case EVENT_STALL:
    case EVENT_END:
        break;
    }
    return ROLE_SCENERY;
}

static int subject_of(const Event *event) {
    if (event->type == EVENT_LEG)
        return event->leg->hit->id;
    return event->type == EVENT_BREAK ? event->piece : event->side;
}

/* Is this an effect that was told and then undone? If so, it now stands again. One whose note an
   earlier effect has taken is still known by its moment. */
static bool redoes(Once *once, const Event *event) {
    const int subject = subject_of(event);
    bool is_known = false;
    for (Told *told = once->told; told < once->told + once->count; told++) {
        if (told->type != event->type || told->subject != subject)
            continue;
        if (told->undone && event->tick <= told->tick + ONCE_SLACK) {
            told->undone = false;
            told->tick = event->tick;
            return true;
        }
        is_known |= told->moment == event->moment;
    }
    return is_known;
}

/* With no room for a note, nothing can be told from its echo for a while. */
static void note(Once *once, const Event *event) {
    if (once->count < ONCE_LIMIT)
        once->told[once->count++] =
            (Told){event->type, subject_of(event), event->moment, event->tick, false};
    else if (once->noted_since <= event->tick + ONCE_SLACK)
        once->noted_since = event->tick + ONCE_SLACK + 1;
}

static void forget_before(Once *once, int64_t tick) {
    int kept = 0;
    for (int i = 0; i < once->count; i++) {
        if (once->told[i].tick >= tick)
            once->told[kept++] = once->told[i];
    }
    once->count = kept;
}

static void tell(const Observer *audience, const Event *event) {
    if (audience->notify)
        audience->notify(audience->context, event);
}

static void tell_as_of_now(const Once *once, Event event) {
    event.moment = once->present;
    tell(&once->audience, &event);
}

/* The ball's flight, without the bounce that ends it. */
static void tell_path(void *audience, const Event *event) {
    if (event->type != EVENT_LEG)
        return;
    Leg leg = *event->leg;
    Event path = *event;
    leg.hit = NULL;
    path.leg = &leg;
    tell(audience, &path);
}

static void watch_first(void *context, const Event *event) {
    Once *once = context;
    const Role role = role_of(event);
    if (role == ROLE_EFFECT && redoes(once, event)) {
        tell_path(&once->audience, event);
    } else if (role != ROLE_VERDICT) {
        if (role == ROLE_EFFECT)
            note(once, event);
        tell(&once->audience, event);
    }
    if (event->type == EVENT_END) {
        once->present = event->moment;
        forget_before(once, event->tick - ONCE_MEMORY);
    }
}

static void watch_again(void *context, const Event *event) {
    Once *once = context;
    if (role_of(event) == ROLE_EFFECT && !redoes(once, event) && event->tick >= once->noted_since) {
        note(once, event);
        tell_as_of_now(once, *event);
    }
}

static void watch_confirmed(void *context, const Event *event) {
    if (role_of(event) == ROLE_VERDICT)
        tell_as_of_now(context, *event);
}

Observer once_first(Once *once) {
    return (Observer){watch_first, once};
}

Observer once_again(Once *once) {
    return (Observer){watch_again, once};
}

Observer once_confirmed(Once *once) {
    return (Observer){watch_confirmed, once};
}

Observer once_preview(Observer *audience) {
    return (Observer){tell_path, audience};
}

void once_undo(Once *once, int64_t tick) {
    for (int i = 0; i < once->count; i++)
        once->told[i].undone |= once->told[i].tick >= tick;
}
