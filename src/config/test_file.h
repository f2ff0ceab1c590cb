/* Reads test files, which set a scene, play it and say what must then be true. docs/test-files.md
   has the format.

   A file holds tests, and a test's `for` lines multiply it into cases. Only the lines are stored,
   and test_case.h builds a case from them. */
#ifndef PONG_CONFIG_TEST_FILE_H
#define PONG_CONFIG_TEST_FILE_H

#include "config/reader.h"

#define TEST_EXTENSION ".pongtest"

enum {
    TEST_FILE_VERSION = 1,
    TEST_CASE_LIMIT = 100000, /* in one file */
    TEST_NAME_LIMIT = 1000    /* bytes */
};

typedef enum {
    TEST_SET,
    TEST_FOR,
    TEST_ARENA,
    TEST_SCRIPT,
    TEST_RUN,
    TEST_EXPECT,
    TEST_LINE_KINDS
} TestLineKind;

typedef enum {
    IS_EQUAL,
    IS_UNEQUAL,
    IS_LESS,
    IS_AT_MOST,
    IS_MORE,
    IS_AT_LEAST,
    COMPARISONS
} Comparison;

/* The field and the value are as they were typed. Only a summary can say what they mean. */
typedef struct {
    const char *field, *value;
    Comparison comparison;
    const char *within; /* NULL if it is not given */
    double tolerance;   /* its value */
} Expectation;

typedef struct {
    TestLineKind kind;
    int number; /* in the file */
    union {
        struct { /* set, which has one value, and for */
            int option, value_count;
            const char **values;
        };
        const char *text; /* arena and script */
        double seconds;   /* run */
        Expectation expectation;
    };
} TestLine;

typedef struct {
    const char *name;
    int line_number;
    int first_line, line_count; /* its own, in the file's `lines` */
    int first_case, case_count;
} Test;

/* Owns all that it points to, except the path. All zeros is closed. */
typedef struct {
    Reader reader; /* its `name` is the path */
    TestLine *lines;
    const char **values;
    Test *tests;
    int shared_count; /* the first so many lines belong to every test */
    int test_count, case_count;
} TestFile;

/* Does the path end in TEST_EXTENSION, in any case? */
bool test_file_has_extension(const char *path);

/* Reads a whole file from an open reader, which it takes over. Call test_file_close afterwards,
   even after a failure. Options are checked here, and arenas and scripts by test_case_set_up. */
bool test_file_parse(TestFile *file, const Reader *reader, Error *error);
void test_file_close(TestFile *file);

#endif
