#include "app/common/column_screen.h"

#include "view/ui/panel.h"

static void draw_own_layout(const ColumnScreen *self) {
    const Menu *menu = &self->listed;
    canvas_set_view(menu->canvas, menu->canvas->window_view);
    if (self->screen->draw)
        self->screen->draw(menu->screen, menu->canvas);
    if (self->screen->draw_tiles)
        self->screen->draw_tiles(menu->screen, menu);
    canvas_set_view(menu->canvas, menu->canvas->window_view);
}

void column_screen_lay_out(ColumnScreen *self) {
    Canvas *canvas = self->listed.canvas;
    Transcript *const wanted = canvas->transcript;
    const Bounds covered = canvas->covered;
    if (!wanted)
        transcript_start(canvas, &self->transcript);
    const Transcript *transcript = canvas->transcript;
    canvas->covered = (Bounds){0};
    canvas_clip(canvas, (Bounds){0});
    draw_own_layout(self);
    canvas_unclip(canvas);
    canvas->covered = covered;
    canvas->transcript = NULL;
    column_lay_out(&self->column, &self->listed, transcript);
    canvas->transcript = wanted;
}

/* Moves and scales the window's units so that the excerpt falls on its place in the column. */
static void draw_picture(const ColumnScreen *self, bool only_demo) {
    const Column *column = &self->column;
    Canvas *canvas = self->listed.canvas;
    const Viewport window = canvas->window_view;
    const Rect view = column_view(column);
    Rect shown = column->picture;
    shown.min.y = real_max(shown.min.y, view.min.y);
    shown.max.y = real_min(shown.max.y, view.max.y);
    if (rect_height(shown) <= 0)
        return;
    const double zoom =
        round(1e4 * rect_width(column->picture) / rect_width(column->excerpt)) / 1e4;
    const Vec2 origin = vec2_step(viewport_to_pixel(&window, column->picture.min),
                                  column->excerpt.min, -zoom * window.scale);
    const SDL_Rect area = {(int)lround(origin.x), (int)lround(origin.y),
                           (int)lround(window.area.w * zoom), (int)lround(window.area.h * zoom)};
    canvas_clip(canvas, shown);
    canvas->window_view = (Viewport){area, vec2(area.x, area.y), .scale = zoom * window.scale};
    canvas->is_excerpt = true;
    if (only_demo)
        self->screen->draw_demo(self->listed.screen, canvas);
    else
        draw_own_layout(self);
    canvas->is_excerpt = false;
    canvas->view = canvas->window_view = window;
    canvas_unclip(canvas);
}

void column_screen_draw(const ColumnScreen *self, bool with_focus) {
    Canvas *canvas = self->listed.canvas;
    Transcript *const transcript = canvas->transcript;
    canvas->transcript = NULL;
    panel_draw_wallpaper(canvas);
    if (rect_width(self->listed.pane) > 0) {
        canvas_clip(canvas, self->listed.pane);
        draw_own_layout(self);
        canvas_unclip(canvas);
    }
    column_draw(&self->column, with_focus);
    draw_picture(self, false);
    canvas->transcript = transcript;
}

void column_screen_draw_demo(const ColumnScreen *self) {
    draw_picture(self, true);
}
