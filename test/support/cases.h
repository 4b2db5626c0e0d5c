/* cases.h: the golden cases in test/cases. These fail the test on a folder that is malformed. */
#pragma once
#include "admission/admit.h"
#include "cli/file_cluster.h"
#include "workload/kind.h"

struct golden_case {
    const char *folder;
    json_t *job;
    const struct kind *kind;
    const char *namespace;
    struct list policies; /* of struct policy */
    struct file_cluster cluster;
};

/* The paths in test/cases that match a shell pattern, but for the README. */
struct list case_folders(const char *pattern);

struct golden_case *case_load(const char *folder);

/* The text of one of the case's files, or NULL if it has none of that name. */
const char *case_file(const struct golden_case *golden, const char *name);

/* Writes one of the case's files, or for NULL removes it. */
void case_write(const struct golden_case *golden, const char *name, const char *text);

/* An answer as the API server would read it. */
struct answer {
    const char *refusal; /* NULL if it is allowed */
    json_t *patch;       /* or NULL */
    json_t *warnings;    /* an array, or NULL */
};

/* Sends the creation of `object` through review_answer, with the case's policies and cluster. */
struct answer case_submit(struct golden_case *golden, enum endpoint endpoint, json_t *object);
