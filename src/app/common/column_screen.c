#include "app/common/column_screen.h"

#include "view/draw/shapes.h"
#include "view/ui/label.h"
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

static void draw_icon(Canvas *canvas, Icon icon, Rect place) {
    const Vec2 top =
        vec2_scale(vec2(rect_center(place).x, place.min.y + GAP), 1 / canvas->text_scale);
    canvas->view.scale *= canvas->text_scale;
    icon_draw(canvas, icon, vec2(top.x, top.y + COLUMN_ICON_ROOM / 2), canvas->theme->text);
    canvas->view = canvas->window_view;
}

static void draw_item(const Column *column, int index, bool has_focus) {
    Canvas *canvas = column->menu.canvas;
    Widget widget = column->menu.widgets[index];
    const Rect line = column->arrows[index];
    const double room = COLUMN_ARROW_ROOM * canvas->text_scale;
    widget.kind = WIDGET_BUTTON;
    widget.label = "";
    widget.detail = NULL;
    widget.icon = ICON_NONE;
    widget_draw(canvas, &widget, has_focus);
    if (column_shows_icon(&column->menu.items[index]))
        draw_icon(canvas, column->menu.items[index].icon, widget.place);
    for (int way = -1; way <= 1 && widget.steps; way += 2)
        shape_chevron(canvas,
                      vec2_step(rect_center(line), vec2(way, 0), (rect_width(line) - room) / 2),
                      vec2(way, 0), room / 3, canvas->theme->text);
}

static void draw_column(const Column *column, bool with_focus) {
    const Menu *menu = &column->menu;
    Canvas *canvas = menu->canvas;
    const Rect view = column_view(column);
    canvas_clip(canvas, view);
    for (int i = 0; i < menu->count; i++) {
        if (rect_width(menu->widgets[i].place) > 0 && rect_intersects(menu->widgets[i].place, view))
            draw_item(column, i, with_focus && i == menu->state->focus);
    }
    for (const ColumnText *text = column->texts; text < column->texts + column->text_count;
         text++) {
        if (rect_intersects(text->place, view))
            label_draw_lines(canvas, text->text, text->place,
                             (TextStyle){text->size, text->color, ALIGN_CENTER, 0});
    }
    canvas_unclip(canvas);
    const double shown = rect_height(column->room) / rect_height(column->whole);
    const Vec2 top = {view.max.x - 1,
                      column->room.min.y + (column->room.min.y - column->whole.min.y) * shown};
    if (shown < 1)
        shape_round_rect(
            canvas,
            (Rect){top, vec2_add(top, vec2(COLUMN_BAR_WIDTH, rect_height(column->room) * shown))},
            COLUMN_BAR_WIDTH / 2, canvas->theme->muted);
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
    draw_column(&self->column, with_focus);
    draw_picture(self, false);
    canvas->transcript = transcript;
}

void column_screen_draw_demo(const ColumnScreen *self) {
    draw_picture(self, true);
}
