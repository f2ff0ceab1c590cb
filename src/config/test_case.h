/* Builds one case of a test file: its name, and the options, arena and script of its match. Any
   number of threads may do so at once. */
#ifndef PONG_CONFIG_TEST_CASE_H
#define PONG_CONFIG_TEST_CASE_H

#include "config/invocation.h"
#include "config/test_file.h"

/* Does the path lead to this file, or to an arena or script that it names? A NULL path stands for
   standard output. */
bool test_file_uses(const TestFile *file, const char *path);

typedef struct {
    const TestFile *file;
    const Test *test;
    int index; /* among the file's cases, from 0 */
} TestCase;

TestCase test_case_at(const TestFile *file, int index);

/* The case's lines in order, from 0, with the shared ones first. NULL after the last. */
const TestLine *test_case_line(TestCase test_case, int index);

/* For example, "A thin wall holds (ball-speed 1e9)". Returns the text. */
const char *test_case_name(TestCase test_case, TextBuffer *name);

/* A case that is ready to play. --seconds in its options is the sum of its `run` lines. */
typedef struct TestScene {
    Invocation invocation;
    TextBuffer name;
} TestScene;

/* Reads no settings, and none of the user's own arenas. Call invocation_deinit afterwards, even
   after a failure. */
bool test_case_set_up(TestCase test_case, TestScene *scene, WarningSink warnings, Error *error);

#endif
