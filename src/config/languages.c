#include "config/languages.h"

#include "base/words.h"
#include "language_list.h"
#include "os/fetch.h"

#if HAS_CATALOGUES && !defined(__EMSCRIPTEN__)
#include "embedded_catalogues.h"
#endif

#include <string.h>

enum { FIRST_TRANSLATED = LANGUAGE_ENGLISH + 1, TAG_SIZE = 16 };

#define CODE(code, name, rule) #code,
const char *const LANGUAGE_CODES[] = {"system", "en", LANGUAGE_LIST(CODE) NULL};

#define PLURAL_FORM(code, name, rule)                                                              \
    static int plural_form_##code(int n) {                                                         \
        (void)n;                                                                                   \
        return (rule);                                                                             \
    }
LANGUAGE_LIST(PLURAL_FORM)

#define LANGUAGE(code, name, rule) {name, plural_form_##code},
static const struct {
    const char *name;
    int (*plural_form)(int count);
} LANGUAGES[] = {{NULL, NULL}, {"English", NULL}, LANGUAGE_LIST(LANGUAGE)};

bool languages_are_built(void) {
    return HAS_CATALOGUES;
}

const char *language_name(int language) {
    return language == LANGUAGE_OF_SYSTEM ? tr_in("language", "Automatic")
                                          : LANGUAGES[language].name;
}

/* The language that the first `length` bytes of `text` name, or -1. */
static int language_of_tag(const char *text, size_t length) {
    char tag[TAG_SIZE];
    (void)snprintf(tag, sizeof tag, "%.*s", (int)length, text);
    if (strchr(tag, '-'))
        *strchr(tag, '-') = '_';
    return words_find(tag, LANGUAGE_CODES);
}

int language_from_list(const char *list) {
    while (*list) {
        list += strspn(list, ",: ");
        int language = language_of_tag(list, strcspn(list, ",: ;.@")); /* with its region */
        if (language < LANGUAGE_ENGLISH)
            language = language_of_tag(list, strcspn(list, ",: ;.@_-"));
        if (language >= LANGUAGE_ENGLISH)
            return language;
        list += strcspn(list, ",:");
    }
    return LANGUAGE_ENGLISH;
}

Catalogue language_catalogue(int language) {
    Catalogue catalogue = {.plural_form = LANGUAGES[language].plural_form};
#if HAS_CATALOGUES && !defined(__EMSCRIPTEN__)
    if (language >= FIRST_TRANSLATED) {
        catalogue.bytes = embedded_catalogues_bytes[language - FIRST_TRANSLATED];
        catalogue.size = embedded_catalogues_sizes[language - FIRST_TRANSLATED];
    }
#elif HAS_CATALOGUES
    char name[TAG_SIZE + sizeof ".mo"];
    (void)snprintf(name, sizeof name, "%s.mo", LANGUAGE_CODES[language]);
    if (language >= FIRST_TRANSLATED)
        catalogue.bytes = os_fetch(name, &catalogue.size);
#endif
    return catalogue;
}
