/* Building an arena in the workshop, with each device. The argument is a number of random
   events. */
#include "rig.h"

#include <stdlib.h>
#include <string.h>

const char RIG_NAME[] = "workshop_build";

static long event_count = 400;
static bool by_touch;

static Editor *editor(void) {
    return &rig_app()->workshop.editor;
}

static const char *text(void) {
    return editor()->draft.source.text;
}

static void open_with(const char *source, bool touch) {
    Error error;
    rig_open("--window 960x540");
    rig_use_touch(by_touch = touch);
    rig_press("Workshop", 0);
    assert_true(editor_open(editor(), source, strlen(source), &error));
    rig_wait_for_gate();
}

/* Converts a position on the workshop's court to the rig's units, which are a match's court. */
static Vec2 for_rig(Vec2 at) {
    const Viewport ours = workshop_layout(&rig_app()->canvas).view;
    const Viewport its = rig_layout().court;
    return viewport_from_pixel(&its, viewport_to_pixel(&ours, at));
}

static void pointer(Vec2 at, bool down) {
    if (by_touch)
        rig_finger(down ? SDL_FINGERDOWN : SDL_FINGERUP, 7, for_rig(at));
    else
        rig_mouse_button(for_rig(at), SDL_BUTTON_LEFT, down);
    rig_run(FRAME);
}

static void move(Vec2 to) {
    if (by_touch)
        rig_finger(SDL_FINGERMOTION, 7, for_rig(to));
    else
        rig_mouse_move(vec2(0, 0), for_rig(to));
    rig_run(FRAME);
}

static void drag(Vec2 from, Vec2 to) {
    pointer(from, true);
    move(to);
    pointer(to, false);
}

static void click(Vec2 at) {
    pointer(at, true);
    pointer(at, false);
}

static void pull(HandleKind kind, int index, Vec2 by) {
    static Handles handles;
    ArenaShape shape;
    assert_true(editor_selected_shape(editor(), &shape));
    handles_list(&shape, edit_controls_unit(&rig_app()->workshop.edit), &handles);
    const int place = handles_find(&handles, (Handle){.kind = kind, .index = index});
    assert_true(place >= 0);
    drag(handles.all[place].at, vec2_add(handles.all[place].at, by));
}

static void key(SDL_Scancode code, int modifiers, bool repeat) {
    const SDL_Keysym keysym = {code, SDL_GetKeyFromScancode(code), (Uint16)modifiers, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = keysym}});
    rig_key(code, false);
    rig_run(FRAME);
}

static void every_kind_is_placed_and_shaped_by_mouse_and_by_finger(void **state) {
    (void)state;
    for (int touch = 0; touch < 2; touch++) {
        open_with("", touch);
        rig_press("Box", 0);
        click(vec2(503, 198));
        pull(HANDLE_CORNER, 2, vec2(50, 20));
        pull(HANDLE_ROTATE, 0, vec2(100, 0));
        rig_press("Spin", 1);
        rig_press("Bumper", 0);
        drag(vec2(1100, 200), vec2(1150, 200));
        rig_press("Slide", 1);
        pull(HANDLE_SLIDE, 0, vec2(200, 0));
        rig_press("Bounciness", 1);
        rig_press("Wall", 0);
        drag(vec2(300, 800), vec2(700, 800));
        pull(HANDLE_NEW_POINT, 1, vec2(0, -50));
        rig_press("Bricks", 0);
        drag(vec2(1300, 600), vec2(1350, 850));
        rig_press("Hits", 1);
        rig_press("Wind", 0);
        click(vec2(1000, 700));
        pull(HANDLE_PUSH, 0, vec2(50, 0));
        assert_string_equal(text(), "box at 525 210 size 200 50 angle 45 spin 30 round 8\n"
                                    "circle at 1100 200 radius 50 slide 200 50 every 4 bounce 1.1\n"
                                    "wall 300 800  500 750  700 800\n"
                                    "bricks at 1325 725 size 50 250 grid 2 4 gap 4 hits 2\n"
                                    "zone at 1000 700 size 200 300 push 500 -1000\n");
        assert_int_equal(editor()->draft.errors.count, 0);
        assert_true(rig_shows("Wind right 500 Wind up 1000"));
        const Vec2 delete = rect_center(rig_widget("Delete")->place);
        rig_point(delete);
        rig_point(delete); /* where the arena's name now is */
        assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
        assert_int_equal(editor()->draft.arena.zone_count, 0);
        while (editor()->draft.current > 0)
            rig_press("Undo", 0);
        assert_string_equal(text(), "");
        assert_false(draft_is_changed(&editor()->draft));
    }
}

static bool is_red_at(Vec2 at) {
    const Viewport view = workshop_layout(&rig_app()->canvas).view;
    const Vec2 pixel = viewport_to_pixel(&view, at);
    Uint8 rgb[3];
    app_draw(rig_app());
    SDL_RenderReadPixels(rig_app()->window.renderer, &(SDL_Rect){(int)pixel.x, (int)pixel.y, 1, 1},
                         SDL_PIXELFORMAT_RGB24, rgb, 3);
    return rgb[0] > 200 && rgb[1] < 120 && rgb[2] < 120;
}

static void a_drag_shows_a_fault_as_it_goes_and_can_be_taken_back(void **state) {
    static const char source[] = "circle radius 90.0 at 510 210 # mine\n";
    (void)state;
    open_with(source, false);
    pointer(vec2(510, 210), true);
    move(vec2(800, 400));
    assert_true(rig_shows("this solid covers the serve point at 800 450"));
    assert_true(is_red_at(vec2(750, 360)));
    move(vec2(512, 208));
    assert_string_equal(text(), source);
    assert_false(is_red_at(vec2(460, 170)));
    move(vec2(600, 300));
    rig_tap(SDL_SCANCODE_ESCAPE);
    pointer(vec2(600, 300), false);
    assert_string_equal(text(), source);
    rig_press("Grid", 0);
    drag(vec2(510, 210), vec2(543, 210));
    assert_near(editor()->draft.arena.pieces[0].box.center.x, 543, 3);
    assert_contains(text(), " 210 radius 90 # mine\n");
}

static void keys_select_move_copy_delete_and_undo(void **state) {
    static const char source[] = "circle at 300 300 radius 9\n\nwall 300 100 500 100\nbocks\n";
    (void)state;
    open_with(source, false);
    rig_tap(SDL_SCANCODE_TAB);
    for (int i = 0; i < 3; i++)
        key(SDL_SCANCODE_RIGHT, 0, i > 0);
    key(SDL_SCANCODE_UP, KMOD_LSHIFT, false);
    assert_contains(text(), "circle at 375 299 radius 9\n\nwall 300 100 500 100\n");
    key(SDL_SCANCODE_Z, KMOD_LCTRL, false);
    key(SDL_SCANCODE_Z, KMOD_LGUI, false); /* a held key makes one undo step */
    assert_string_equal(text(), source);
    key(SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT, false);
    key(SDL_SCANCODE_Y, KMOD_LCTRL, false);
    key(SDL_SCANCODE_C, KMOD_LCTRL, false);
    key(SDL_SCANCODE_TAB, KMOD_LSHIFT, false);
    assert_true(rig_shows("unknown keyword 'bocks'"));
    rig_tap(SDL_SCANCODE_DELETE);
    key(SDL_SCANCODE_TAB, KMOD_LSHIFT, false);
    rig_tap(SDL_SCANCODE_SPACE);
    rig_tap(SDL_SCANCODE_DOWN);
    key(SDL_SCANCODE_D, KMOD_LCTRL, false);
    key(SDL_SCANCODE_V, KMOD_LCTRL, false);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_select("Radius");
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_string_equal(text(), "circle at 375 299 radius 9\n\nwall 300 125  500 100\n"
                                "wall 350 175  550 150\ncircle at 450 349 radius 10\n");
}

static void twins_are_not_parted_without_a_warning(void **state) {
    (void)state;
    open_with("circle at 300 200 radius 9\ncircle at 1300 700 radius 9\n", false);
    click(vec2(300, 200));
    assert_true(rig_shows("Set Mirror to turn"));
    rig_press("Mirror", -1);
    rig_tap(SDL_SCANCODE_DOWN);
    assert_false(rig_shows("Set Mirror"));
    assert_string_equal(text(), "circle at 300 225 radius 9\ncircle at 1300 675 radius 9\n");
}

static void press_button(VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void a_controller_places_moves_and_resizes(void **state) {
    VirtualPad pad = {0};
    (void)state;
    open_with("", false);
    rig_plug(&pad, 1);
    rig_select("Box");
    press_button(&pad, SDL_CONTROLLER_BUTTON_A);
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_button(&pad, SDL_CONTROLLER_BUTTON_X);
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_string_equal(text(), "box at 562.5 225 size 175 30 round 8\n");
    press_button(&pad, SDL_CONTROLLER_BUTTON_Y);
    assert_string_equal(text(), "box at 575 225 size 150 30 round 8\n");
    press_button(&pad, SDL_CONTROLLER_BUTTON_B);
    press_button(&pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    press_button(&pad, SDL_CONTROLLER_BUTTON_A);
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_button(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(text(), "");
    rig_unplug(&pad);
}

static void the_arena_is_named_and_set_up_and_its_ground_is_shaped(void **state) {
    static const char *const fields[] = {"Mode", "Look", "Ball radius", "Pickups", "Mirror"};
    (void)state;
    open_with("", false);
    rig_press("Name", 0);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "No. #1"}});
    rig_run(FRAME);
    rig_press("Done", 0);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        rig_press(fields[i], 1);
    click(vec2(200, 825));
    pull(HANDLE_NEW_POINT, 1, vec2(500, -50));
    pull(HANDLE_POINT, 0, vec2(100, -100));
    assert_string_equal(text(), "name No. #1\nmode volley\nlook classic\nball radius 12\n"
                                "pickups grow\nground 0 725  300 775  1300 775  1600 725\n"
                                "box at 800 725 size 16 200 round 8\n");
    click(vec2(1300, 775));
    rig_press("Delete", 0);
    assert_contains(text(), "ground 0 725  1600 725\n");
    rig_press("Arena", 0);
    rig_press("Mode", 1);
    assert_string_equal(text(),
                        "name No. #1\nmode pong\nlook classic\nball radius 12\npickups grow\n");
}

static void bricks_are_set_to_stay_broken_and_back(void **state) {
    (void)state;
    open_with("", false);
    rig_press("Rebuild", 1);
    assert_string_equal(text(), "rebuild never\n");
    assert_true(editor()->draft.arena.keeps_damage && rig_shows("Bricks stay gone"));
    rig_press("Rebuild", -1);
    assert_string_equal(text(), "");
    assert_true(rig_shows("Bricks return"));
}

/* Presses a random one of the items that edit the arena without opening another screen. */
static void press_any_item(Random *dice) {
    const Menu *menu = rig_menu();
    const int index = random_below(dice, menu->count);
    const MenuItem *item = &menu->items[index];
    if (item->owner == &rig_app()->workshop.edit && menu_shows(menu, index) &&
        strcmp(item->label, "Name") != 0 && strcmp(item->label, "Description") != 0)
        rig_point(rect_center(menu->widgets[index].place));
}

static void random_event(Random *dice) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_TAB,  SDL_SCANCODE_DELETE, SDL_SCANCODE_UP,
                                        SDL_SCANCODE_LEFT, SDL_SCANCODE_R,      SDL_SCANCODE_TAB};
    static const SDL_Scancode letters[] = {SDL_SCANCODE_C, SDL_SCANCODE_X, SDL_SCANCODE_V,
                                           SDL_SCANCODE_D, SDL_SCANCODE_Z, SDL_SCANCODE_Y};
    const int kind = random_below(dice, 8);
    const int which = random_below(dice, COUNT_OF(keys));
    const double x = random_between(dice, 0, COURT_WIDTH);
    const Vec2 at = {x, random_between(dice, 0, COURT_HEIGHT)};
    by_touch = which == 0;
    if (kind < 2)
        key(kind ? keys[which] : letters[which], kind ? 0 : KMOD_LCTRL, false);
    else if (kind < 4)
        pointer(at, kind == 2);
    else if (kind < 5)
        move(at);
    else
        press_any_item(dice);
}

/* Keys, buttons and second fingers come in the middle of drags. */
static void a_storm_of_edits_can_be_undone_to_the_byte(void **state) {
    static const char source[] = "# mine\r\nbox size 9e2 300 at 800 100\r\nzone at 0 0 size 9 9";
    Random dice = random_stream(1, 0);
    (void)state;
    for (long event = 0; event < event_count; event += UNDO_LIMIT) {
        open_with(source, false);
        SDL_SetWindowSize(rig_app()->window.handle, event % 3 ? 960 : 284, event % 3 ? 540 : 160);
        for (long i = event; i < SDL_min(event_count, event + UNDO_LIMIT); i++)
            random_event(&dice);
        rig_tap(SDL_SCANCODE_TAB);
        assert_true(editor()->draft.snapshot_count > 10);
        while (editor()->draft.current > 0)
            key(SDL_SCANCODE_Z, KMOD_LCTRL, false);
        assert_int_equal(editor()->draft.source.size, strlen(source));
        assert_memory_equal(editor()->draft.source.bytes, source, strlen(source));
    }
}

static void a_point_of_the_ground_stays_held_while_the_mirror_evens_it(void **state) {
    (void)state;
    open_with("mode volley\nground 0 825 200 800 400 825 1200 825 1600 825\n", false);
    editor()->mirror = MIRROR_FLIP;
    click(vec2(700, 825));
    pull(HANDLE_POINT, 4, vec2(0, -50));
    assert_contains(text(), "ground 0 775  400 825  1200 825  1600 775\n");
    assert_true(editor()->handle.kind == HANDLE_POINT && editor()->handle.index == 3);
    pull(HANDLE_NEW_POINT, 3, vec2(0, -50));
    rig_press("Delete", 0);
    assert_contains(text(), "ground 0 775  400 825  1200 825  1600 775\n");
}

static void volley_with_a_red_ground_is_not_played_as_pong(void **state) {
    (void)state;
    open_with("mode volley\nground 0 100 1600 100\n", false);
    for (int i = 0; i < 2; i++) {
        rig_press(i == 0 ? "Play" : "Fair?", 0);
        assert_true(rig_screen() == SCREEN_WORKSHOP && rig_shows("until its ground is mended"));
    }
    click(vec2(300, 100));
    rig_press("Delete", 0);
    assert_string_equal(text(), "mode volley\nground 0 825  1600 825\n");
}

static void a_change_of_mode_tells_what_it_drops_and_makes_no_second_net(void **state) {
    (void)state;
    open_with("mode volley\nground 0 800 1600 820\nbox at 800 760 size 16 120\n", false);
    rig_press("Mode", 1);
    assert_true(rig_shows("Undo brings it back"));
    editor()->mirror = MIRROR_TURN;
    rig_press("Undo", 0);
    assert_int_equal(editor()->mirror, MIRROR_FLIP);
    rig_press("Mode", 1);
    rig_press("Mode", 1);
    assert_string_equal(text(),
                        "mode volley\nbox at 800 760 size 16 120\nground 0 825  1600 825\n");
}

static void selecting_a_piece_changes_nothing(void **state) {
    (void)state;
    open_with("box at 400 200 size 100 100\n", false);
    const long revision = editor()->draft.revision;
    click(vec2(400, 200));
    assert_int_equal(editor()->selected, 1);
    assert_int_equal(editor()->draft.revision, revision);
}

int main(int argc, char *argv[]) {
    const struct CMUnitTest tests[] = {
        rig_test(every_kind_is_placed_and_shaped_by_mouse_and_by_finger),
        rig_test(a_drag_shows_a_fault_as_it_goes_and_can_be_taken_back),
        rig_test(keys_select_move_copy_delete_and_undo),
        rig_test(twins_are_not_parted_without_a_warning),
        rig_test(a_controller_places_moves_and_resizes),
        rig_test(bricks_are_set_to_stay_broken_and_back),
        rig_test(the_arena_is_named_and_set_up_and_its_ground_is_shaped),
        rig_test(a_storm_of_edits_can_be_undone_to_the_byte),
        rig_test(a_point_of_the_ground_stays_held_while_the_mirror_evens_it),
        rig_test(volley_with_a_red_ground_is_not_played_as_pong),
        rig_test(a_change_of_mode_tells_what_it_drops_and_makes_no_second_net),
        rig_test(selecting_a_piece_changes_nothing),
    };
    if (argc > 1)
        event_count = strtol(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
