#include "view/audio/match_sounds.h"

#include "game/court.h"
#include "view/smash_intensity.h"

static void play(const MatchSounds *sounds, SoundId id, const Event *event, Vec2 position) {
    if (sounds->sound)
        sound_play(sounds->sound, id, position.x, event->rally);
}

static void play_smash(const MatchSounds *sounds, SoundId id, const Event *event) {
    if (sounds->sound)
        sound_play(sounds->sound, id, event->position.x, smash_level(event));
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

static void on_tick_event(void *context, const Event *event) {
    const MatchSounds *sounds = context;
    switch (event->type) {
    case EVENT_LEG:
    case EVENT_GOAL:
        play_ball_event(sounds, event);
        break;
    case EVENT_LET:
    case EVENT_COUNTDOWN:
        play(sounds, SOUND_COUNTDOWN, event, event->position);
        break;
    case EVENT_SERVE:
        play(sounds, SOUND_SERVE, event, event->position);
        break;
    case EVENT_PICKUP:
        play(sounds, SOUND_PICKUP, event, event->position);
        break;
    case EVENT_FIRE:
        play(sounds, SOUND_FIRE, event, event->position);
        break;
    case EVENT_BREAK:
        play(sounds, SOUND_BREAK, event, event->position);
        break;
    case EVENT_STUN:
        play(sounds, SOUND_STUN, event, event->position);
        break;
    case EVENT_SWING:
        play_smash(sounds, SOUND_SWING, event);
        break;
    case EVENT_CATCH:
        play_smash(sounds, SOUND_CATCH, event);
        break;
    case EVENT_LOCK:
        play_smash(sounds, SOUND_LOCK, event);
        break;
    case EVENT_LAUNCH:
    case EVENT_SMASH:
        play_smash(sounds, SOUND_SMASH, event);
        break;
    case EVENT_WIN:
        play(sounds, SOUND_WIN, event, event->position);
        break;
    case EVENT_INPUT:
    case EVENT_WORLD:
    case EVENT_CONTACT:
    case EVENT_STALL:
    case EVENT_RESET:
    case EVENT_END:
        break;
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
