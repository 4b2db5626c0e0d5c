/* jobs.h: the training jobs of a live cluster. */
#pragma once
#include "live/kubectl.h"
#include "workload/kind.h"

/* "jobs.batch" */
const char *kind_resource(const struct kind *kind);

/* The kind that a person means by its title, name, plural or short name, with or without its group
 * and in any letter case; NULL if there is none. */
const struct kind *kind_called(const char *word);

/* KIND/NAME. Both are NULL if the text is not of that form. */
struct named_object {
    const char *kind, *name;
} named_object_of(const char *text);

/* Makes the query in a version that trainhook knows, whichever the cluster prefers. */
struct findings get_jobs(const struct kubectl *kubectl, const struct kind *kind,
                         struct query query);

struct survey {
    json_t *kept;         /* an array */
    struct table skipped; /* of char, by itself: each resource that may not be listed */
};

/* Makes the query for every kind that the cluster has. Warns of each that it skips, and refuses at
 * any other failure. */
struct survey survey_jobs(const struct kubectl *kubectl, struct query query, struct faults *faults);

/* The job that has a plan at or above the object, such as a Pod; or else the topmost that there is.
 * NULL, having refused, if one on the way cannot be read. */
json_t *job_above(const struct kubectl *kubectl, json_t *object, struct faults *faults);
