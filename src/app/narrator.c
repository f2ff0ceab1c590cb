#include "app/narrator.h"

#include "record/json.h"

#include <string.h>

/* What changes this soon after a press in a menu is its answer, and is said even if only a number
   has changed. */
static const double ANSWER_SECONDS = 0.15;

enum { SPOKEN_SIZE = 1024 };

static uint64_t print_of(uint64_t start, const char *text) {
    return sprite_key(start, text, strlen(text));
}

static TextPrint text_print(const char *text) {
    TextPrint print = {print_of(0, text), 0};
    for (; *text; text++) {
        if (!strchr("0123456789.,:-", *text))
            print.words = sprite_key(print.words, text, 1);
    }
    return print;
}

static const char *comma(const Json *json) {
    return json->bytes[json->length - 1] == '[' ? "" : ",";
}

static void put_text(Json *json, const char *before, const char *text) {
    static char escaped[ESCAPE_GROWTH * SPOKEN_SIZE];
    char start[SPOKEN_SIZE];
    SDL_utf8strlcpy(start, text, sizeof start);
    json_put(json, "%s\"%s\"", before, escape_for_json(start, escaped));
}

static void put_box_and_close(Json *json, Rect place, double scale) {
    json_put(json, ",\"box\":[%d,%d,%d,%d]}", (int)(place.min.x * scale),
             (int)(place.min.y * scale), (int)(rect_width(place) * scale),
             (int)(rect_height(place) * scale));
}

static void put_item(Json *json, const Description *description, int index, double scale) {
    const ItemWords *words = &description->items[index];
    const Widget *widget = &description->menu.widgets[index];
    json_put(json, "%s{\"index\":%d,\"steps\":%d,\"chosen\":%d", comma(json), index, widget->steps,
             widget->chosen);
    put_text(json, ",\"name\":", words->name);
    put_text(json, ",\"value\":", words->value);
    put_text(json, ",\"detail\":", words->detail);
    put_text(json, ",\"help\":", words->help);
    put_box_and_close(json, widget->place, scale);
}

static void put_screen(Json *json, const Description *description, double scale) {
    json_put(json, "{\"screen\":%d,\"focus\":%d", (int)description->screen, description->focus);
    put_text(json, ",\"heading\":", description->heading);
    json_put(json, ",\"texts\":[");
    for (int i = 0; i < description->text_count; i++) {
        json_put(json, "%s{", comma(json));
        put_text(json, "\"text\":", description->texts[i]->text);
        put_box_and_close(json, description->texts[i]->place, scale);
    }
    json_put(json, "],\"items\":[");
    for (int i = 0; i < description->menu.count; i++) {
        if (menu_shows(&description->menu, i) && rect_width(description->menu.widgets[i].place) > 0)
            put_item(json, description, i, scale);
    }
    json_put(json, "],\"say\":[");
}

static bool was_heard(const Narrator *narrator, TextPrint print, bool numbers_count) {
    for (int i = 0; i < narrator->heard_count; i++) {
        if (numbers_count ? narrator->heard[i].whole == print.whole
                          : narrator->heard[i].words == print.words)
            return true;
    }
    return false;
}

static void say_news(Narrator *narrator, Json *json, const Gate *gate) {
    const Description *description = &narrator->description;
    const uint64_t screen = print_of(description->screen + 1, description->heading);
    const bool is_answer =
        description->focus >= 0 &&
        gate->now - real_max(gate->recent[0].time, narrator->pressed_at) < ANSWER_SECONDS;
    if (screen != narrator->screen) {
        narrator->screen = screen;
        narrator->heard_count = 0;
        put_text(json, comma(json), description->heading);
    }
    for (int i = 0; i < description->text_count; i++) {
        const Passage *passage = description->texts[i];
        if (!was_heard(narrator, text_print(passage->text), is_answer || passage->is_score))
            put_text(json, comma(json), passage->text);
    }
    narrator->heard_count = description->text_count;
    for (int i = 0; i < description->text_count; i++)
        narrator->heard[i] = text_print(description->texts[i]->text);
}

/* A notice that is shown again is said again, unless it is only being kept up. */
static void say_notice(Narrator *narrator, Json *json, const Notice *notice) {
    const uint64_t print = notice->seconds_left > 0 ? print_of(0, notice->text) : 0;
    if (print != 0 &&
        (print != narrator->notice || notice->seconds_left > narrator->notice_left + 0.5))
        put_text(json, comma(json), notice->text);
    narrator->notice = print;
    narrator->notice_left = notice->seconds_left;
}

const char *narrator_update(Narrator *narrator, const Context *context, double scale) {
    Json json = {narrator->json, sizeof narrator->json, 0};
    if (!narrator->is_new) {
        narrator->notice_left = real_min(narrator->notice_left, context->notice->seconds_left);
        return NULL;
    }
    narrator->is_new = false;
    put_screen(&json, &narrator->description, scale);
    const size_t silent = json.length;
    const uint64_t state = sprite_key(0, json.bytes, silent);
    say_news(narrator, &json, context->gate);
    say_notice(narrator, &json, context->notice);
    if (state == narrator->state && json.length == silent)
        return NULL;
    narrator->state = state;
    json_put(&json, "]}");
    return narrator->json;
}

/* The page's index may be from a screen that has since changed, so this lists it afresh. */
static bool list_again(const Narrator *narrator, const Navigator *navigator, int index,
                       Menu *menu) {
    const Description *description = &narrator->description;
    describe_menu(&navigator->stack, menu);
    return description->screen == stack_top(&navigator->stack) &&
           description->menu.count == menu->count && index >= 0 && index < menu->count;
}

bool narrator_press(Narrator *narrator, Navigator *navigator, int index, int step) {
    Menu menu;
    if (!list_again(narrator, navigator, index, &menu))
        return false;
    narrator->pressed_at = navigator->context->gate->now;
    return navigator_act(navigator, menu_press(&menu, navigator->context->sound, index, step));
}

bool narrator_focus(const Narrator *narrator, Navigator *navigator, int index) {
    Menu menu;
    if (!list_again(narrator, navigator, index, &menu) || menu.items[index].pointer_only)
        return false;
    menu.state->focus = index;
    return true;
}
