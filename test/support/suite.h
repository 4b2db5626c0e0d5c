/* suite.h: what every Check program here has in common. */
#pragma once
#include <check.h>
#include <jansson.h>

/* Each *_test.c defines this. It and its tests run inside an arena, from the project's root. */
void add_tests(TCase *tests);

/* The value of JSON text in which ' stands for ". Fails the test if it is not JSON. */
json_t *parse(const char *text);

#define assert_json(value, expected) assert_json_at(value, expected, __FILE__, __LINE__)
void assert_json_at(const json_t *value, const char *expected, const char *file, int line);
