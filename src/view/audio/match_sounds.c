#include "view/audio/match_sounds.h"

#include "game/court.h"
#include "view/smash_intensity.h"

static void play(const MatchSounds *sounds, SoundId id, const Event *event, Vec2 position) {
    if (sounds->sound)
        sound_play(sounds->sound, id, position.x, event->rally);
}

static void play_ball_event(const MatchSounds *sounds, const Event *event) {
    const Hit *hit = event->type == EVENT_LEG ? event->leg->hit : NULL;
    if (event->match_time <= sounds->heard)
        return;
    if (hit)
        play(sounds, hit->group == GROUP_PLAYER ? SOUND_PADDLE : SOUND_WALL, event,
             event->leg->end.position);
    else if (event->type == EVENT_GOAL)
        play(sounds, SOUND_GOAL, event, event->position);
}

/* The sounds of events other than bounces and goals. */
static const struct {
    EventType type;
    SoundId id;
    bool follows_smashes; /* in pitch, and not the rally */
} SOUNDS[] = {
    {EVENT_LET, SOUND_COUNTDOWN, false}, {EVENT_COUNTDOWN, SOUND_COUNTDOWN, false},
    {EVENT_SERVE, SOUND_SERVE, false},   {EVENT_PICKUP, SOUND_PICKUP, false},
    {EVENT_FIRE, SOUND_FIRE, false},     {EVENT_BREAK, SOUND_BREAK, false},
    {EVENT_STUN, SOUND_STUN, false},     {EVENT_SWING, SOUND_SWING, true},
    {EVENT_CATCH, SOUND_CATCH, true},    {EVENT_LOCK, SOUND_LOCK, true},
    {EVENT_LAUNCH, SOUND_SMASH, true},   {EVENT_SMASH, SOUND_SMASH, true},
    {EVENT_WIN, SOUND_WIN, false},
};

static void on_tick_event(void *context, const Event *event) {
    const MatchSounds *sounds = context;
    play_ball_event(sounds, event);
    for (size_t i = 0; i < SDL_arraysize(SOUNDS) && sounds->sound; i++) {
        if (SOUNDS[i].type == event->type)
            sound_play(sounds->sound, SOUNDS[i].id, event->position.x,
                       SOUNDS[i].follows_smashes ? event->count : event->rally);
    }
}

static void on_preview_event(void *context, const Event *event) {
    MatchSounds *sounds = context;
    play_ball_event(sounds, event);
    if (event->type == EVENT_END)
        sounds->heard = real_max(sounds->heard, event->match_time);
}

Observer match_sounds_observer(MatchSounds *sounds) {
    return (Observer){on_tick_event, sounds};
}

Observer match_sounds_preview_observer(MatchSounds *sounds) {
    return (Observer){on_preview_event, sounds};
}
