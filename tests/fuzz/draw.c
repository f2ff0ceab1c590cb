#include "draw.h"

#include "app/common/user_options.h"
#include "app/recordings/offscreen.h"
#include "play.h"
#include "view/ui/hud.h"

void fuzz_draw(const Scene *scene, Random *random) {
    static Offscreen offscreen;
    static Preferences prefs;
    static Error error;
    if (!offscreen.renderer)
        fuzz_require(offscreen_open(&offscreen, (double[]){160, 90}, &error), error.text);
    prefs.theme = random_below(random, 8) == 0 ? THEME_1972 : THEME_DEFAULT;
    canvas_begin(&offscreen.canvas, preferences_theme(&prefs), false);
    hud_draw_match(&offscreen.canvas, scene, NULL);
    hud_announce(&offscreen.canvas, scene);
    SDL_RenderFlush(offscreen.renderer);
}
