#include "rig.h"
const char RIG_NAME[] = "narrator";
int main(void) {
    return 0;
}
