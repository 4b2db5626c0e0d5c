/* main_container.h: which container of a Pod trains. */
#pragma once
#include "workload/job.h"

/* The one that a Pod or a merged template names in its annotation; else the controller's. NULL if
 * it has no containers. */
json_t *main_container(const struct kind *kind, const json_t *template);

/* The one that the controller equips: that of the kind's name, or else the first. */
json_t *controllers_container(const struct kind *kind, const json_t *template);

/* The name for the annotation of a template of this job; NULL if it needs none. */
const char *choose_main_container(const struct job *job, const json_t *template);

/* Refuses an annotation that names no container: a template's of its own, the job's of any role. */
void check_main_container(const struct job *job, struct faults *faults);
