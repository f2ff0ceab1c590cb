#include "app/system/language.h"

#include "app/system/platform.h"
#include "config/languages.h"

/* The languages that the user prefers, best first. SDL ignores most of gettext's variables, so they
   are read first, in gettext's order. */
static void list_system_languages(TextBuffer *list) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", NULL};
    for (const char *const *name = variables; *name && !platform_is_browser(); name++) {
        const char *value = SDL_getenv(*name);
        if (value && *value) {
            text_set(list, "%s", value);
            return;
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++)
        text_append(list, "%s_%s,", locale->language, locale->country ? locale->country : "");
    SDL_free(locales);
}

bool language_use(int language) {
    if (language == LANGUAGE_OF_SYSTEM) {
        TextBuffer list = {""};
        list_system_languages(&list);
        language = language_from_list(list.text);
    }
    const LanguageState state = platform_request_language(LANGUAGE_CODES[language]);
    if (state != LANGUAGE_COMING) /* until then, the last language stays */
        translation_use(language_catalogue(state == LANGUAGE_READY ? language : LANGUAGE_ENGLISH));
    return state != LANGUAGE_FAILED;
}
