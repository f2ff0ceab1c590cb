/* The states of the workshop that the tour of screens misses, on the smallest phone and in every
   language. With $SCREENSHOTS, it also saves them there, in more windows. */
#include "screen_tour.h"

#include "app/workshop/fields.h"
#include "config/languages.h"
#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "workshop_languages";

#define FILES "app_workshop_languages.files"

static const char PIECES[] = "name A\n"
                             "box at 400 200 size 90 20 spin -120\n"
                             "box at 400 700 size 90 20 hits 12\n"
                             "circle at 600 200 radius 9 slide 0 100 every 2.5\n"
                             "bricks at 1000 200 size 90 90 grid 2 2\n"
                             "wall 900 700 1000 800\n"
                             "zone at 1200 300 size 90 90 push -1250 1250\n"
                             "zone at 1200 500 size 90 90 push 1250 0\n"
                             "zone at 1200 700 size 90 90 push 0 -1250\n";

/* Faults that a drag or the panel can make. */
static const char *const RED_PIECES[] = {"box at 800 300 size 290 2 spin 30",
                                         "box at 1400 200 size 2 270 spin 30",
                                         "box at 400 200 size 90 20 spin 30 hits 2",
                                         "box at 400 200 size 90 20 spin 30 slide 0 50 every 4",
                                         "circle at 400 100 radius 5 slide 0 3000 every 0.5",
                                         "bricks at 400 200 size 100 100 grid 12 12 gap 10"};

static Workshop *open_arena(const char *language, const char *window, const char *text) {
    char flags[200];
    scratch_begin(FILES);
    scratch_write("a.arena", text);
    (void)snprintf(flags, sizeof flags, "--language %s --window %s --edit " FILES "/a.arena",
                   language, window);
    Workshop *workshop = &rig_open(flags)->workshop;
    rig_wait_for_gate();
    return workshop;
}

static void check_status_keeps_its_place(App *app) {
    const Rect status = workshop_layout(&app->canvas).status;
    const Rect below = {{status.min.x, status.max.y + 4}, {status.max.x, status.max.y + GAP}};
    const Texts *texts = rig_texts();
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
        tour_expect(rig_screen() != SCREEN_WORKSHOP || !rect_intersects(text->place, below), app,
                    text->words, "is below the status area");
}

static void check(void) {
    tour_check_screen(rig_app(), check_status_keeps_its_place);
}

static void check_hints(Workshop *workshop) {
    static const Device devices[] = {DEVICE_TOUCH, DEVICE_MOUSE, DEVICE_PAD, DEVICE_KEYS};
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        workshop->edit.device = devices[i];
        tour_check_texts(rig_app());
    }
}

static void check_panel(const char *language, const char *window) {
    Workshop *workshop = open_arena(language, window, PIECES);
    Draft *draft = &workshop->editor.draft;
    check_hints(workshop);
    for (int line = 2; line <= draft->source.line_count; line++) {
        rig_tap(SDL_SCANCODE_TAB);
        assert_int_equal(workshop->editor.selected, line);
        check();
    }
    check_hints(workshop);
    for (int mirror = MIRROR_FLIP; mirror < MIRROR_COUNT; mirror++) {
        workshop->edit.line_with_twin = workshop->editor.selected;
        workshop->edit.twin_mirror = (Mirror)mirror;
        tour_check_texts(rig_app());
    }
    editor_select(&workshop->editor, 0);
    workshop->editor.has_tool = true;
    check_hints(workshop);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_EQUALS);
    check_hints(workshop);
    rig_press("Arena", 0);
    for (int i = 0; i < LOOK_COUNT; i++) {
        for (const ArenaField *field = ARENA_FIELDS; field < ARENA_FIELDS + ARENA_FIELD_COUNT;
             field++) {
            if (strncmp(field->name, "Serve", strlen("Serve")) != 0 &&
                strcmp(field->name, "Mode") != 0)
                field->step(&draft->source, 1);
        }
        workshop->editor.mirror = (Mirror)(i % MIRROR_COUNT);
        draft_commit(draft, false);
        check();
    }
}

static void check_red_pieces(const char *language, const char *window) {
    Draft *draft = &open_arena(language, window, "name A\n")->editor.draft;
    for (size_t i = 0; i < SDL_arraysize(RED_PIECES); i++) {
        assert_true(source_replace(&draft->source, 1, RED_PIECES[i]));
        draft_commit(draft, false);
        assert_int_equal(draft->errors.count, 1);
        check();
    }
}

static void check_lessons_and_questions(const char *language, const char *window) {
    Workshop *workshop = open_arena(language, window, "name A\n");
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        rig_press("Lessons", 0);
        check();
        rig_press("Step", 1);
        check();
    }
    rig_tap(SDL_SCANCODE_B);
    check();
    workshop->document.offered.is_damaged = true;
    error_set(&workshop->document.save_error, "there is no folder for your arenas");
    for (int question = QUESTION_UNSAVED; question <= QUESTION_RECOVER; question++) {
        navigator_act(&rig_app()->navigator, action_with(ACTION_ASK_ABOUT_WORK, question));
        check();
        navigator_act(&rig_app()->navigator, action_of(ACTION_BACK));
    }
}

static void every_state_fits_in_every_language(void **state) {
    static const char *const windows[] = {"320x568", "568x320", "1280x720"};
    (void)state;
    for (int language = LANGUAGE_ENGLISH; LANGUAGE_CODES[language]; language++) {
        for (int i = 0; i < (SDL_getenv("SCREENSHOTS") ? 3 : 1); i++) {
            check_panel(LANGUAGE_CODES[language], windows[i]);
            check_red_pieces(LANGUAGE_CODES[language], windows[i]);
            check_lessons_and_questions(LANGUAGE_CODES[language], windows[i]);
        }
    }
    tour_assert_no_faults();
}

static void an_error_is_translated_but_not_the_files_words(void **state) {
    (void)state;
    const Draft *draft = &open_arena("de", "1280x720", "rebuild nevre\n")->editor.draft;
    assert_true(rig_shows(tr("unknown rebuild rule")) && rig_shows("nevre") && rig_shows("always"));
    assert_false(rig_shows("Line") || rig_shows("unknown") || rig_shows("mean") ||
                 rig_shows("expected"));
    assert_contains(draft->errors.all[0].reason.text, "unknown rebuild rule 'nevre'");
}

static void what_is_saved_is_the_same_in_every_language(void **state) {
    TextBuffer english;
    (void)state;
    for (int language = LANGUAGE_ENGLISH; LANGUAGE_CODES[language]; language++) {
        Workshop *workshop = open_arena(LANGUAGE_CODES[language], "1280x720", PIECES);
        for (int field = 0; field < ARENA_FIELD_COUNT; field++)
            rig_press(ARENA_FIELDS[field].name, 1);
        editor_select(&workshop->editor, source_find(&workshop->editor.draft.source, "circle"));
        rig_press("Bounciness", 1);
        document_save(&workshop->document, SAVE_AS_USUAL);
        if (language == LANGUAGE_ENGLISH)
            text_set(&english, "%s", scratch_read("a.arena"));
        assert_string_equal(scratch_read("a.arena"), english.text);
    }
    assert_contains(english.text, "bounce 1.1");
    assert_contains(english.text, "pickups grow");
}

static void an_edited_lesson_keeps_its_translated_name_and_is_saved_under_it(void **state) {
    (void)state;
    scratch_begin(FILES);
    Workshop *workshop =
        &rig_open("--language de --window 1280x720 --config " FILES "/s.txt")->workshop;
    rig_press("Workshop", 0);
    rig_press("Lessons", 0);
    Draft *draft = &workshop->editor.draft;
    const Phrase english = phrase_of(draft->arena.name);
    assert_string_not_equal(tr(english.text), english.text);
    assert_true(source_set(&draft->source, "about", "changed"));
    draft_commit(draft, false);
    assert_string_equal(arena_field_name(draft), tr(english.text));
    assert_string_equal(document_save(&workshop->document, SAVE_AS_USUAL).prompt.text,
                        tr(english.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_state_fits_in_every_language),
        rig_test(an_error_is_translated_but_not_the_files_words),
        rig_test(what_is_saved_is_the_same_in_every_language),
        rig_test(an_edited_lesson_keeps_its_translated_name_and_is_saved_under_it),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
