/* offline.h: the job step on files, which `render` and `explain` share. */
#pragma once
#include "admission/admit.h"
#include "cli/commands.h"
#include "cli/file_cluster.h"
#include "cli/options.h"
#include "yaml/yaml.h"

/* Who sends the requests. It is no controller, so a child job is refused as it is from kubectl. */
#define OFFLINE_USER "trainhook:render"

struct offline {
    /* From the flags. */
    struct list files, policy_paths;
    const char *namespace, *jobs, *now;
    bool explain;

    struct list documents; /* of struct yaml_document: all but the runtimes and Namespaces */
    time_t instant;
    const struct policy_set *policies;
    struct file_cluster cluster;
    struct faults faults; /* about the inputs and about every document judged */
};

/* Rows of a table of flags. */
#define OFFLINE_FLAGS(offline)                                                                     \
    { "filename", 'f', "FILE", "jobs, runtimes and Namespaces; a folder, or - for standard input", \
      .list = &(offline)->files },                                                                 \
        { "policies", 0, "PATH", "a file or a folder of policies",                                 \
          .list = &(offline)->policy_paths },                                                      \
        { "namespace", 'n', "NAME", "for objects that name none (default: default)",               \
          .text = &(offline)->namespace },                                                         \
        JUDGING_FLAGS(offline)

#define JUDGING_FLAGS(offline)                                                                     \
    { "now", 0, "TIME", "judge exceptions as at this time, such as 2027-03-01T00:00:00Z",          \
      .text = &(offline)->now },                                                                   \
        JOBS_FLAG(&(offline)->jobs)

/* Sets the instant from --now. False, as for offline_load, if that is no time. */
bool offline_read_now(struct offline *offline, const struct usage *usage, int *status);

/* Sets the policies from their paths, and adds what is wrong to the faults. */
void offline_load_policies(struct offline *offline);

/* Of an object that names none. */
const char *offline_namespace(const struct offline *offline);

/* Its kind and its name. */
const char *object_title(const json_t *object);

/* Reads the files. If that fails it reports why, and the command returns `*status`. */
bool offline_load(struct offline *offline, const struct usage *usage, int *status);

struct verdict {
    const struct yaml_document *document;
    const char *title; /* its kind and name */
    const char *namespace;
    bool is_job;
    /* That of /mutate, with the faults of /validate added. */
    struct decision decision;
};

/* Judges a document as a CREATE, and adds its faults to the offline's. */
struct verdict offline_judge(struct offline *offline, const struct yaml_document *document);

/* Adds `faults` to the offline's, as being about this document. */
void offline_note(struct offline *offline, const struct verdict *verdict,
                  const struct faults *faults);
