/* volcano.h: Volcano's Job, whose plugins decide what its tasks are to each other.
 * Private to the kinds. */
#pragma once
#include "json/tree.h"
#include "rank/rank.h"
#include "workload/stand_in.h"

#define WAIT_FOR_MASTER "wait-for-master"

extern const struct kind volcano_job;

/* arguments.c. A plugin is its list of arguments, and NULL if the job does not use it. */
json_t *plugin(const struct job *job, const char *name);
const char *argument(const struct job *job, const char *plugin_name, const char *name,
                     const char *fallback);
bool switch_is_on(const char *value);
void check_arguments(const struct job *job, struct faults *faults);

/* plugins.c */
void add_plugin_volumes(struct job *job);
void add_plugin_containers(json_t *draft, const struct job *job, const struct role *role);
const char *const *ranked_by_plugin(const struct job *job, const char *role);
void add_plugin_env(const struct pod_place *place, json_t *pod);
extern const struct reservation plugin_variables[];
