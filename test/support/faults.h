/* faults.h: comparing the faults that were found with those expected. */
#pragma once
#include "yaml/yaml.h"

/* The texts of a list of struct fault, one to a line, with ' for ". */
const char *fault_lines(const struct list *faults);

/* The one document of a YAML text named "test". Fails the test if there is none. */
const struct yaml_document *parse_yaml(const char *text);

#define assert_refusals(faults, expected)                                                          \
    ck_assert_str_eq(fault_lines(&(faults)->refusals), expected)
