/* A browser cannot listen. Nothing opens these screens, and phones are never on. */
#include "app/phones/phones.h"

const Screen PHONES_SCREEN = {0};
const Screen REMOVE_PHONE_SCREEN = {0};

PhoneNews phones_poll(Phones *phones, const Menu *menu, bool shows_cup, double seconds) {
    (void)shows_cup;
    (void)phones;
    (void)menu;
    (void)seconds;
    return (PhoneNews){0};
}

void phones_show(Phones *phones, const Menu *menu) {
    (void)phones;
    (void)menu;
}

void phones_stop(Phones *phones) {
    (void)phones;
}

bool phones_has(const Phones *phones, const char *name) {
    (void)phones;
    (void)name;
    return false;
}

void phones_rename(Phones *phones, const char *name, const char *new_name) {
    (void)phones;
    (void)name;
    (void)new_name;
}
