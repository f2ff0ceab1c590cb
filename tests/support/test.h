/* cmocka, the headers that it needs first, and the assertions that it lacks. */
#ifndef PONG_TESTS_TEST_H
#define PONG_TESTS_TEST_H

// IWYU pragma: begin_exports
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
// IWYU pragma: end_exports

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Fails unless the doubles differ by at most `tolerance`. A NaN always fails. */
#define assert_near(a, b, tolerance) check_near(a, b, tolerance, #a, __FILE__, __LINE__)

/* Fails unless low <= value <= high. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)

/* Fails unless the string `text` contains the string `part`. */
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double a, double b, double tolerance, const char *what, const char *file, int line);
void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
