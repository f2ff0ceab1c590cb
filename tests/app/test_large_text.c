/* Every screen with text of twice the size: it says all that it did, at that size, and every item
   can be reached. Each language is tried in one window; if $EVERY_WINDOW is set, in all of them. */
#include "screen_tour.h"

#include "app/common/column_input.h"
#include "app/workshop/geometry.h"
#include "config/languages.h"
#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "large_text";

#define FILES "app_large_text.files"

static const TourWindow DESK = {.size = "1280x720"};

/* All that a column shows as it is scrolled through, without its spaces. */
typedef struct {
    size_t length;
    char bytes[32768];
    int sizes[32768]; /* for each byte, in pixels */
} Reading;

static uint64_t walked;       /* a bit for each screen that keys have gone through in this window */
static int compared, doubled; /* texts no larger than a heading */

static void read_text(Reading *reading, const ShownText *text) {
    for (const char *at = text->words; *at; at++) {
        assert_true(reading->length + 1 < sizeof reading->bytes);
        reading->sizes[reading->length] = text->size;
        reading->bytes[reading->length] = *at;
        reading->length += *at != ' ';
    }
    reading->bytes[reading->length] = '\0';
}

/* The largest size at which the first `length` bytes of `word` are shown, or 0. */
static int size_of_word(const Reading *reading, const char *word, size_t length) {
    int size = 0;
    for (size_t at = 0; at + length <= reading->length; at++) {
        if (memcmp(reading->bytes + at, word, length) == 0)
            size = SDL_max(size, reading->sizes[at]);
    }
    return size;
}

static void read_column(App *app, Reading *reading) {
    const Column *column = stack_column(&app->navigator.stack);
    const double step = rect_height(column->room) * COLUMN_PAGE;
    const double length = rect_height(column->whole) - rect_height(column->room);
    double read = -HUGE_VAL; /* down to here, from the column's top */
    reading->length = 0;
    for (int page = 0; page == 0 || (page - 1) * step < length; page++) {
        app->context.top->page = rig_menu()->count == 0 ? page : app->context.top->page;
        rig_scroll(page == 0 ? -1e5 : step);
        tour_save_screenshot(app);
        const Texts *texts = tour_check_texts(app);
        const double top = app->navigator.stack.large->column.whole.min.y;
        double lowest = read;
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
            const bool is_in_column = rect_contains(column_view(column), rect_center(text->place));
            if (!is_in_column || text->place.max.y - top > read + 1)
                read_text(reading, text);
            lowest = is_in_column ? real_max(lowest, text->place.max.y - top) : lowest;
        }
        read = lowest;
    }
}

/* What a column leaves out on purpose: pagers, thumbnails, and the captions of icons. */
static bool may_be_left_out(const App *app, const Menu *plain, const ShownText *text) {
    for (int i = 0; i < plain->count; i++) {
        const MenuItem *item = &plain->items[i];
        const bool is_thumbnail = item->pointer_only && rig_screen() == SCREEN_TITLE;
        if ((item->turns_page || item->kind == WIDGET_ICON || is_thumbnail) &&
            rect_contains(plain->widgets[i].place, rect_center(text->place)))
            return true;
    }
    if (strstr(text->words, TEXT_ELLIPSIS))
        return true;
    switch (rig_screen()) {
    case SCREEN_TYPING: /* the field scrolls sideways */
        return rect_contains(plain->pane, rect_center(text->place));
    case SCREEN_DOUBLES: /* each stepper's label tells its role */
        return rect_center(text->place).y < plain->widgets[PLAYER_LIMIT - 1].place.max.y &&
               text->size <= SMALL_TEXT * app->canvas.window_view.scale + 1;
    case SCREEN_CUP: /* a round that nobody has reached */
        return strcmp(text->words,
                      current_cup_round_name(&app->cup, app->cup.saved.cup.state.rounds)) == 0;
    case SCREEN_WORKSHOP:
        return rect_contains(workshop_layout(&app->canvas).court, rect_center(text->place));
    case SCREEN_WATCH:
        return text->place.min.y < rig_widget("Timeline")->place.min.y;
    default:
        return false;
    }
}

static void compare_with_plain_size(App *app, const Reading *reading) {
    static Menu plain;
    const double unit = app->canvas.window_view.scale;
    app->options->prefs.text_size = 100;
    const Texts *texts = rig_texts();
    stack_list(&app->navigator.stack, &plain);
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        for (const char *word = text->words; *word && !may_be_left_out(app, &plain, text);) {
            const size_t length = strcspn(word, " ");
            const int size = size_of_word(reading, word, length);
            if (length > 2) {
                tour_expect(size >= 2 * real_min(text->size, SMALL_TEXT * unit) - 1, app,
                            text->words, size > 0 ? "has not grown" : "is left out");
                compared += text->size <= 30 * unit;
                doubled += text->size <= 30 * unit && size >= 1.9 * text->size;
            }
            word += length + (word[length] == ' ');
        }
    }
    app->options->prefs.text_size = 200;
    app_draw(app);
}

/* Goes right along each row, and down. */
static void check_keys_reach_every_item(App *app) {
    ScreenStack *stack = &app->navigator.stack;
    const Column *column = stack_column(stack);
    const Menu *menu = &column->menu;
    bool is_reached[ITEM_LIMIT] = {false};
    if (menu->count == 0 || menu->hides_focus || rig_screen() == SCREEN_WATCH)
        return; /* the arrows do something else */
    const int first = menu->state->focus;
    bool is_new_row = true;
    for (int laps = 0, presses = 0; laps < 2 && presses < 400; presses++) {
        const int from = menu->state->focus;
        for (CommandType way = COMMAND_LEFT; way <= COMMAND_RIGHT && is_new_row; way++) {
            while (!menu->widgets[menu->state->focus].steps &&
                   column_command(column, &app->sound, (Command){way}).type != ACTION_NONE)
                is_reached[stack_column(stack)->menu.state->focus] = true;
        }
        const int last = menu->state->focus;
        column_command(column, &app->sound, (Command){COMMAND_DOWN});
        stack_column(stack);
        const Rect place = menu->widgets[menu->state->focus].place;
        is_new_row = menu->state->focus != last;
        if (!is_new_row)
            continue;
        is_reached[menu->state->focus] = true;
        laps += place.min.y < menu->widgets[from].place.min.y;
        tour_expect(place.min.y > column->room.min.y - 1 && (place.max.y < column->room.max.y + 1 ||
                                                             place.min.y < column->room.min.y + 1),
                    app, menu->widgets[menu->state->focus].label, "has the focus out of view");
        if (is_reached[first] && laps == 1 && place.min.y > menu->widgets[first].place.min.y)
            break;
    }
    is_reached[first] = true;
    for (int i = 0; i < menu->count; i++) {
        tour_expect(is_reached[i] || menu->items[i].pointer_only ||
                        (menu->items[i].turns_page && menu->page_count == 1),
                    app, menu->items[i].label, "is out of the keys' reach");
    }
}

static void check_items(const App *app, const Column *column) {
    const Menu *menu = &column->menu;
    for (int i = 0; i < menu->count; i++) {
        const Rect place = menu->widgets[i].place;
        tour_expect(rect_width(place) == 0 ||
                        (rect_width(place) > 43.999 && rect_height(place) > 43.999 &&
                         place.min.x > app->canvas.safe.min.x &&
                         place.max.x < app->canvas.safe.max.x),
                    app, menu->items[i].label, "is hard to hit");
        for (int j = 0; j < i; j++)
            tour_expect(!rect_intersects(place, menu->widgets[j].place), app, menu->items[i].label,
                        "lies on another");
    }
}

/* Play shows fewer hints at once, so only what it does show is checked. */
static void check_screen(App *app) {
    static Reading reading;
    const Column *column = stack_column(&app->navigator.stack);
    if (!column) {
        const Texts *texts = rig_texts();
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            tour_expect(text->size >= 2 * SMALL_TEXT * app->canvas.window_view.scale - 1 ||
                            text->is_on_court,
                        app, text->words, "has not grown");
        return;
    }
    const OpenScreen before = *app->context.top;
    const int selected = app->things.selected;
    check_items(app, column);
    read_column(app, &reading);
    if (!(walked >> rig_screen() & 1) || SDL_getenv("EVERY_WINDOW"))
        check_keys_reach_every_item(app);
    if (!(walked >> rig_screen() & 1))
        rig_paint(); /* for the sanitizers */
    walked |= UINT64_C(1) << rig_screen();
    *app->context.top = before;
    app->things.selected = selected;
    compare_with_plain_size(app, &reading);
    *app->context.top = before;
}

static void check_nothing_more(App *app) {
    if (stack_column(&app->navigator.stack))
        tour_check_texts(app);
}

/* The sizes in between, at which a desk keeps its layouts. */
static void tour_smaller_sizes(TourWindow window, const char *language) {
    for (int percent = 125; percent < 200; percent += 25) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--text-size %d --language %s", percent, language);
        tour_screens(window, flags, false, check_nothing_more);
    }
}

static void every_screen_says_the_same_at_twice_the_size(void **state) {
    const TourWindow windows[] = {DESK, PHONES[0], PHONES[1], PHONES[2]};
    const char *only = SDL_getenv("ONLY_LANGUAGE");
    (void)state;
    for (int i = 0; LANGUAGE_CODES[LANGUAGE_ENGLISH + i] && (i == 0 || languages_are_built());
         i++) {
        const char *code = LANGUAGE_CODES[LANGUAGE_ENGLISH + i];
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--text-size 200 --language %s", code);
        for (size_t w = 0; w < COUNT_OF(windows) && (!only || strcmp(only, code) == 0); w++) {
            if (!SDL_getenv("EVERY_WINDOW") && w != (size_t)i % COUNT_OF(windows))
                continue;
            walked = 0;
            tour_screens(windows[w], flags, w % 2 == 1, check_screen);
            if (SDL_getenv("EVERY_WINDOW")) {
                tour_smaller_sizes(windows[w], code);
                tour_stages(windows[w], flags, check_screen);
                tour_doubles_cards(windows[w], flags, check_screen);
            }
        }
    }
    print_message("%d of %d words are at least 1.9 times as large\n", doubled, compared);
    tour_assert_no_faults();
    assert_true(doubled > 0.9 * compared);
}

static void a_desk_keeps_its_layouts_while_they_reach(void **state) {
    (void)state;
    App *app = rig_open("--window 1280x720");
    const int plain = (app_draw(app), (int)lround(SMALL_TEXT * app->canvas.window_view.scale));
    app = rig_open("--window 1280x720 --text-size 150");
    const Texts *texts = rig_texts();
    assert_null(stack_column(&app->navigator.stack));
    assert_true(texts->count > 10);
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
        assert_true(text->size >= 1.5 * plain - 1 || text->is_on_court);
}

static double court_width(const char *size, int percent) {
    char flags[100];
    (void)snprintf(flags, sizeof flags, "--play --window %s --text-size %d", size, percent);
    app_draw(rig_open(flags));
    return rig_layout().court.area.w;
}

static void the_court_hardly_shrinks(void **state) {
    static const char *const sizes[] = {"1280x720", "320x568", "568x320", "390x844"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double plain = court_width(sizes[i], 100);
        assert_true(court_width(sizes[i], 150) > 0.95 * plain);
        assert_true(court_width(sizes[i], 200) > 0.95 * plain);
    }
}

static void it_can_be_set_back_by_keys_mouse_and_touch(void **state) {
    static const char *const way[] = {"Settings", "Assists"};
    (void)state;
    for (int device = 0; device < 3; device++) {
        App *app = rig_open("--window 568x320 --text-size 200");
        app_draw(app);
        rig_use_touch(device == 2);
        for (size_t i = 0; i < COUNT_OF(way); i++) {
            if (device == 0)
                rig_choose(way[i]);
            else
                rig_press(way[i], 0);
        }
        rig_select("Text size");
        for (int percent = 175; percent >= 100; percent -= 25) {
            if (device == 0)
                rig_tap(SDL_SCANCODE_LEFT);
            else
                rig_press("Text size", -1);
            assert_near(app->options->prefs.text_size, percent, 0);
        }
        assert_null(stack_column(&app->navigator.stack));
    }
}

static void a_drag_scrolls_and_chooses_nothing_and_the_column_then_rests(void **state) {
    (void)state;
    App *app = rig_open("--window 320x568 --text-size 200");
    app_draw(app);
    rig_use_touch(true);
    rig_press("Settings", 0);
    rig_wait_for_gate();
    const Vec2 from = rect_center(rig_widget("Assists")->place);
    const double before = rig_widget("Volume")->place.min.y;
    rig_drag(from, vec2(from.x, from.y - 15));
    assert_int_equal(rig_screen(), SCREEN_SETTINGS);
    assert_true(rig_widget("Volume")->place.min.y < before - 14);
    rig_run(2);
    assert_false(frame_advance(app, FRAME));
}

static void down_reads_on_through_a_long_text_before_it_moves_the_focus(void **state) {
    (void)state;
    app_draw(rig_open("--window 568x320 --text-size 200 --play"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_select("Leave the match");
    assert_false(rig_shows("full screen"));
    for (int i = 0; i < 10 && !rig_shows("full screen"); i++)
        rig_tap(SDL_SCANCODE_DOWN);
    assert_true(rig_shows("full screen"));
    assert_string_equal(rig_focus(), "Leave the match");
}

static void the_briefing_waits_until_all_of_it_has_been_shown(void **state) {
    (void)state;
    App *app = rig_open("--window 568x320 --text-size 200 --arena party --rules smash");
    app_draw(app);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_false(rig_shows("Right Shift"));
    while (rig_screen() == SCREEN_BRIEFING && !rig_shows("Right Shift"))
        frame_advance(app, 0.4);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    rig_wait_out_briefing();
}

static void a_finger_adds_a_piece_in_the_workshop_and_drags_it(void **state) {
    ArenaShape shape;
    (void)state;
    App *app = rig_open("--window 320x568 --text-size 200");
    app_draw(app);
    rig_use_touch(true);
    rig_press("Workshop", 0);
    rig_press("Add", 0);
    assert_true(rig_shows("Select"));
    rig_press("Bumper", 0);
    const Rect court = workshop_layout(&app->canvas).court;
    const Vec2 at = vec2_step(court.min, vec2(0.25, 0.125), rect_width(court));
    rig_point(at);
    rig_wait_for_gate();
    rig_drag(at, vec2(at.x, at.y + rect_height(court) * 4 / 9));
    assert_true(editor_selected_shape(&app->workshop.editor, &shape));
    assert_near(geometry_box(&shape).center.x, 400, 15);
    assert_near(geometry_box(&shape).center.y, 600, 15);
}

static void my_things_are_paged_and_the_selection_follows_the_focus(void **state) {
    char flags[PATH_SIZE];
    (void)state;
    rig_empty_folder(FILES "/arenas");
    scratch_begin(FILES);
    for (int i = 10; i < 40; i++) {
        TextBuffer name, text;
        text_set(&name, "arenas/a%d.arena", i);
        text_set(&text, "name Number %d\n", i);
        scratch_write(name.text, text.text);
    }
    (void)snprintf(flags, sizeof flags, "--window 320x568 --text-size 200 --config %s",
                   scratch_path("settings.txt"));
    App *app = rig_open(flags);
    app_draw(app);
    rig_press("My things", 0);
    rig_press("Page", 1);
    rig_select("Number 23");
    rig_tap(SDL_SCANCODE_DELETE);
    assert_int_equal(os_file_kind(scratch_path("arenas/a23.arena")), FILE_IS_MISSING);
    rig_choose("Undo");
    assert_int_not_equal(os_file_kind(scratch_path("arenas/a23.arena")), FILE_IS_MISSING);
    assert_string_equal(rig_focus(), "Number 23");
    rig_tap(SDL_SCANCODE_END);
    assert_string_equal(rig_focus(), things_at(&app->things, app->things.count - 1)->name);
    assert_true(rig_shows(rig_focus()));
}

static void a_hint_that_offers_the_mouse_reads_on_from_its_keys(void **state) {
    (void)state;
    App *app = rig_open("--window 320x568 --text-size 200");
    rig_tap(SDL_SCANCODE_RETURN);
    app->controls.devices[0] = DEVICE_MOUSE;
    const Legend legend = hints_legend(&app->controls, &app->canvas, rig_match(), 0, NULL);
    assert_string_equal(legend_hint_words(legend.hints).text, "A  D or point to move");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_screen_says_the_same_at_twice_the_size),
        rig_test(a_desk_keeps_its_layouts_while_they_reach),
        rig_test(the_court_hardly_shrinks),
        rig_test(it_can_be_set_back_by_keys_mouse_and_touch),
        rig_test(a_drag_scrolls_and_chooses_nothing_and_the_column_then_rests),
        rig_test(down_reads_on_through_a_long_text_before_it_moves_the_focus),
        rig_test(the_briefing_waits_until_all_of_it_has_been_shown),
        rig_test(a_finger_adds_a_piece_in_the_workshop_and_drags_it),
        rig_test(my_things_are_paged_and_the_selection_follows_the_focus),
        rig_test(a_hint_that_offers_the_mouse_reads_on_from_its_keys),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
