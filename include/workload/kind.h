/* kind.h: how a kind of training job is described. The descriptions are in src/kinds, and no other
 * code names a kind. Each list here ends with NULL or a zeroed item, and may be NULL. */
#pragma once
#include "workload/hooks.h"

/* Where a kind keeps some of its roles. */
struct role_source {
    const char *const *at; /* from the top of the job, or of its runtime */
    const char *name;      /* of the one role that is there; or else */
    const char *name_key;  /* what names each item of the list there. With neither, it is a map */
    const char *unnamed;   /* with its position, names an item that lacks that; may be NULL */
    bool (*applies)(const json_t *object); /* whether the job has these roles; NULL: always */
    /* What the controller uses where the template is absent; may be NULL. */
    json_t *(*default_template)(const struct job *job);
    /* The rest lead from a role's own object. A count that is absent is 1. */
    const char *const *template_at;
    const char *const *count_at;   /* the Pods of one group; if absent, as many as run at once */
    const char *const *at_once_at; /* NULL: all of them */
    const char *const *groups_at;  /* how many children have such a group each */
    const char *const
        *restart_at; /* what the controller puts in place of the template's restartPolicy */
    const char *const *child_at; /* the template of those children */
};

/* What the controller puts on a Pod, by which it is known. */
struct pod_identity {
    const char *role_label;  /* NULL for a kind that has one role */
    const char *group_label; /* with groups_at */
    const char *index_label, *index_annotation;
    bool index_in_name;          /* the name ends with the index, whatever the label says */
    const char *unnumbered_role; /* has one Pod, with no index in its name */
    /* These name the job on a child's Pods, which saves reading each child. */
    const char *job_label, *job_uid_label;
    const char *mark;   /* with a runtime: the label that its Pods have in place of trainhook's */
    bool children_only; /* no Pod has the job itself as its controller */
    const char *index_needs; /* what a Pod has no index without; NULL if it always has one */
    /* The role of the Job and Pod that the controller makes while the job is being deleted. */
    const char *cleanup_role;
    size_t longest_job_name; /* where the controller has a limit of its own. Or else: */
    /* <job>[-<role>][-<group>][-<index>] must be a DNS label. */
    const char *name_is;  /* NULL: "Pod name" */
    const char *group_is; /* what has that name without the index; NULL if nothing does */
    bool random_suffix;   /* and has "-xxxxx" after the index */
};

/* A volume that the controller adds to Pods, and mounts. */
struct controller_volume {
    const char *name, *mount_path;
    const char *role;       /* NULL: every role */
    const char *path_field; /* the setting that moves the mount, or NULL */
    bool replaces;          /* a mount of this volume at that path, rather than add a second */
    enum { IN_THE_MAIN_CONTAINER, IN_APP_CONTAINERS, IN_ALL_CONTAINERS } mounted;
};

/* A container of a role, by name. */
struct container_place {
    const struct job *job;
    const struct role *role;
    const char *name;
    bool init;
};

/* Variables that the controller sets, over any value that a container has. */
struct reservation {
    const char *const *names;
    const char *const *needs; /* only if the job's spec has this */
    /* NULL: in every container but the init containers. `detail` is for it to read. */
    bool (*reaches)(const struct container_place *container, const char *detail);
    const char *detail;
};

/* A kind of object, in the job's group, that holds pod templates for the jobs that refer to it. */
struct runtime_kind {
    const char *name, *plural;
    bool namespaced;
};

/* A kind of object, in the job's group and version, that submits a job from time to time. */
struct schedule_kind {
    const char *name;
    const char *const *job_at; /* the job's metadata and spec */
};

struct kind {
    /* Its identity is its group and name. Each version has a description. */
    const char *group, *api_version, *name, *plural;
    const char *title;      /* for a name that another group's kind has too; see kind_title */
    const char *short_name; /* kubectl's, for a kind with such a title */
    const struct role_source *roles;
    const char *const *role_names; /* all that a job can have, in lower case; NULL: any */
    const char *const *scale_at;   /* the count that /scale sets */
    const char *const *suspend_at, *const *ttl_at, *const *deadline_at;
    struct pod_identity pods;
    const struct kind *const *children; /* the kinds that its controller makes */
    const struct kind *embeds; /* that child, if any, whose spec it holds; see with_childs_spec */
    /* Kinds of its group whose controller makes such objects too, and not for training. */
    const char *const *other_owners;
    const char *const *controllers; /* the stock accounts of that controller */
    const char *const *ranked;  /* the roles of the one ranked group; NULL: each role by itself */
    const char *main_container; /* its own name for that; may be NULL */
    bool first_is_main;         /* to its controller, whatever the others ask for */
    const char *const *own_init_containers; /* those that the controller adds to Pods */
    const struct controller_volume *volumes;
    const struct reservation *variables;
    const char *const *reserved_labels; /* with any value of a policy's, there would be no Pods */
    /* With these the job has no templates to write to, and its values go into its children's. */
    const struct runtime_kind *runtimes;
    struct schedule_kind schedule;
    bool gives_up; /* its controller ends a job whose Pod is refused for a few minutes */
    bool built_in; /* the API server fills in its templates' defaults before any webhook */
    struct kind_hooks hooks;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): the group and version are joined as literals. */
#define KIND(its_group, its_version, its_name, its_plural)                                         \
    .group = its_group, .api_version = its_group "/" its_version, .name = (its_name),              \
    .plural = (its_plural)
/* NOLINTEND(bugprone-macro-parentheses) */
#define ROLES(...) ((const struct role_source[]){ __VA_ARGS__, { 0 } })
#define CHILDREN(...) ((const struct kind *const[]){ __VA_ARGS__, NULL })
#define VOLUMES(...) ((const struct controller_volume[]){ __VA_ARGS__, { 0 } })
#define VARIABLES(...) ((const struct reservation[]){ __VA_ARGS__, { 0 } })

extern const struct kind *const kinds[];

/* kinds_each (kind, kinds) { ... } */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared here. */
#define kinds_each(item, list)                                                                     \
    for (const struct kind *const *item##_at = (list), *item = NULL;                               \
         item##_at && (item = *item##_at) != NULL; item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* What policies, messages, metrics and claim labels call it. */
const char *kind_title(const struct kind *kind);

/* Whether an object or an ownerReference has this kind's identity, in any version. */
bool kind_is(const struct kind *kind, const json_t *object);

/* NULL if there is none. kind_of takes an object or an ownerReference. */
const struct kind *kind_find(const char *api_version, const char *name);
const struct kind *kind_of(const json_t *object);
const struct kind *kind_of_resource(const char *api_version, const char *plural);

/* The kind of job that an object of this kind schedules, or NULL. */
const struct kind *kind_scheduled_by(const char *api_version, const char *name);

/* Whether the controller of `parent`, which may be NULL, makes objects of `child`. */
bool kind_makes(const struct kind *parent, const struct kind *child);

/* The kind whose mark the Pod has, or NULL. Such a Pod may yet need that kind's values. */
const struct kind *kind_marking(const json_t *pod);

/* Of char: the accounts of every kind's controller. */
struct list stock_controllers(void);
