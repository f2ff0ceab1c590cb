#include "support/test.h"

#include <math.h>
#include <string.h>

void check_near(double a, double b, double tolerance, const char *what, const char *file,
                int line) {
    if (!(fabs(a - b) <= tolerance)) {
        print_error("%s is %.17g, not within %g of %.17g\n", what, a, tolerance, b);
        _fail(file, line);
    }
}

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.17g, not between %g and %g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}
