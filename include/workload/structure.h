/* structure.h: checking that a job has lists and objects where its kind has them. A mutating
 * webhook sees a job before the API server validates it, and merging into the wrong type would lose
 * data. */
#pragma once
#include "yaml/reader.h"

/* Each takes absent and null, rejects what it finds, and returns whether all was well. */
bool expect_object(const json_t *value, const struct path *at, const struct reader *reader);
bool expect_list(const json_t *value, const struct path *at, const struct reader *reader);
bool expect_pod_template(const json_t *template, const struct path *at,
                         const struct reader *reader);
