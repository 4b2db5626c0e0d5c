/* kinds.h: the table of training job kinds. No other code names one. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* Where a kind keeps its pod templates. */
enum layout {
    LAYOUT_REPLICA_SPECS,   /* spec.<replica_specs>.<Role>.template */
    LAYOUT_REPLICATED_JOBS, /* spec.replicatedJobs[].template.spec.template */
    LAYOUT_SINGLE,          /* spec.template */
    LAYOUT_RUNTIME,         /* replicated jobs, in the runtime that the job refers to */
};

/* Whose environment variables and ranks its Pods have. */
enum framework {
    FRAMEWORK_NONE,
    FRAMEWORK_PYTORCH,
    FRAMEWORK_XGBOOST,
    FRAMEWORK_TENSORFLOW,
    FRAMEWORK_JAX,
    FRAMEWORK_PADDLE,
    FRAMEWORK_MPI,
    FRAMEWORK_TRAINER,
};

/* A volume that the controller adds to Pods, and mounts in their main container. */
struct controller_volume {
    const char *name, *mount_path;
    const char *role;       /* NULL: every role */
    const char *path_field; /* the setting that moves the mount, or NULL */
};

struct kind {
    const char *name, *api_version, *plural;
    enum layout layout;
    enum framework framework;
    const char *replica_specs;
    const char *role_label;                             /* on its Pods; NULL: the replica type */
    const char *main_container;                         /* NULL: the first */
    const char *own_init_container;                     /* one that the controller adds to Pods */
    const struct controller_volume *controller_volumes; /* ends with a NULL name; may be NULL */
    const char *const *parents; /* kinds whose controllers make objects of this one */
    bool workers_default_to_none;
    bool arrives_defaulted; /* a built-in kind: the API server has filled in its defaults */
};

extern const struct kind kinds[];
extern const size_t kind_count;

/* What Trainer adds under an MPI runtime; ends with a NULL name. */
extern const struct controller_volume mpi_runtime_volumes[];

/* NULL if there is none. */
const struct kind *kind_find(const char *api_version, const char *name);
const struct kind *kind_of_resource(const char *api_version, const char *plural);
const struct kind *kind_with_layout(enum layout layout);
