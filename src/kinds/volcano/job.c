#include "base/arena.h"
#include "compose/compose.h"
#include "kinds/volcano.h"
#include "schema/shapes.h"
#include "workload/injected.h"
#include "workload/template.h"

#define VOLCANO_PREFIX "volcano.sh/"

/* Its volumes are named <job>-<12 random characters>. */
enum { LONGEST_NAME_WITH_VOLUMES = 50 };

/* A Pod gets these from the job where its template has none. They count as the template's own, or a
 * policy's default would take the Pod out of its gang. */
static const char *const job_level_fields[] = { "schedulerName", "priorityClassName", NULL };

static json_t *job_level_value(const struct job *job, const char *field)
{
    json_t *value = tree_get(job->object, "spec", field);
    if (json_string_length(value) > 0)
        return value;
    return text_equal(field, "schedulerName") ? json_string("volcano") : NULL;
}

/* As the job was sent. */
static bool leaves_to_the_job(const struct role *task, const char *field)
{
    return json_string_length(tree_get(task->object, "template", "spec", field)) == 0;
}

static json_t *volumes_of(const struct job *job)
{
    return tree_get(job->object, "spec", "volumes");
}

static void read_volumes(struct job *job)
{
    job->claims_field = "spec.volumes";
    array_each (volume, volumes_of(job)) {
        const char *path = tree_text(volume, "mountPath");
        if (path)
            list_add(&job->controller_volumes,
                     arena_of(struct controller_volume,
                              text_format("spec.volumes[%zu]", volume_index), clean_path(path),
                              .mounted = IN_APP_CONTAINERS));
        if (tree_get(volume, "volumeClaim"))
            list_add(&job->controller_claims,
                     json_pack("{s:{s:s}, s:O}", "metadata", "name", decimal((int64_t)volume_index),
                               "spec", tree_get(volume, "volumeClaim")));
    }
}

static void read_job(struct job *job)
{
    list_each (struct role, task, &job->roles) {
        if (!json_is_integer(tree_get(task->object, "replicas")))
            role_set_size(task, 0, 0);
        task->template = tree_draft(without_stand_in_volumes(task->template));
        for (const char *const *field = job_level_fields; *field; field++)
            if (leaves_to_the_job(task, *field) && job_level_value(job, *field))
                tree_put(task->template, KEYS("spec", *field), job_level_value(job, *field));
    }
    read_volumes(job);
    add_plugin_volumes(job);
}

/* Takes out again what read_job put in. Volcano's webhook takes no mount without its volume. */
static void store(json_t *draft, const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    (void)faults;
    list_each (const struct role, task, &job->roles) {
        json_t *holder = role_edit_holder(task, draft);
        for (const char *const *field = job_level_fields; *field; field++)
            if (leaves_to_the_job(task, *field) && job_level_value(job, *field) &&
                tree_equal(tree_get(holder, "template", "spec", *field),
                           job_level_value(job, *field)))
                tree_put(holder, KEYS("template", "spec", *field), NULL);
        tree_put(holder, KEYS("template"),
                 with_stand_in_volumes(tree_get(holder, "template"),
                                       tree_get(task->object, "template")));
    }
}

/* Volcano takes no change to a template, not even to its order, and gave it this default. */
static json_t *keep_stored(const json_t *stored, const json_t *sent, json_t *merged)
{
    (void)sent;
    json_t *completed = tree_draft(merged);
    if (tree_is_true(merged, "spec", "hostNetwork") && !tree_get(merged, "spec", "dnsPolicy"))
        tree_put(completed, KEYS("spec", "dnsPolicy"), json_string("ClusterFirstWithHostNet"));
    return shape_equal(&pod_template_shape, (json_t *)stored, completed) ? (json_t *)stored
                                                                         : merged;
}

static void copy_to_pods(json_t *draft, const struct job *job, const char *map,
                         const char *const *names)
{
    for (; *names; names++) {
        const char *key = text_format(VOLCANO_PREFIX "%s", *names);
        if (tree_get(job->object, "metadata", map, key))
            tree_put(draft, KEYS("metadata", map, key),
                     tree_get(job->object, "metadata", map, key));
    }
}

/* The controller writes back the name of a claim that it has made, and an update may change that.
 */
static void add_from_spec(json_t *draft, const struct job *job, const struct role *task)
{
    copy_to_pods(draft, job, "labels", KEYS("preemptable", "cooldown-time"));
    copy_to_pods(draft, job, "annotations",
                 KEYS("preemptable", "cooldown-time", "revocable-zone", "jdb-min-available",
                      "jdb-max-unavailable"));
    add_plugin_containers(draft, job, task);
    array_each (volume, volumes_of(job)) {
        const char *claim = tree_text(volume, "volumeClaimName");
        bool is_its_own = tree_get(volume, "volumeClaim") && job->name &&
                          text_starts_with(claim, text_format("%s-pvc-", job->name));
        if (claim && *claim && !is_its_own)
            json_array_append_new(tree_edit_array(draft, KEYS("spec", "volumes")),
                                  json_pack("{s:s, s:{s:s}}", "name",
                                            text_format("spec.volumes[%zu]", volume_index),
                                            "persistentVolumeClaim", "claimName", claim));
    }
}

/* The gang is scheduled by the job's class, whatever its templates say. */
static void check_gang_priority(const struct composition *composition, struct faults *faults)
{
    json_t *class = job_level_value(composition->job, "priorityClassName");
    if (!class)
        return;
    struct job *gang = job_copy(composition->judged);
    list_each (struct role, task, &gang->roles) {
        gang->as_run |= !tree_equal(tree_get(task->template, "spec", "priorityClassName"), class);
        task->template = tree_draft(task->template);
        tree_put(task->template, KEYS("spec", "priorityClassName"), class);
    }
    if (gang->as_run)
        judge_also(composition, gang, faults);
}

static void check_job(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    check_gang_priority(composition, faults);
    check_arguments(job, faults);
    if (json_array_size(volumes_of(job)) > 0 && job->name_length > LONGEST_NAME_WITH_VOLUMES)
        report(faults, FAULT("namesFit", .field = "metadata.name", .source = "spec.volumes"),
               "has %zu characters, but with spec.volumes at most %d are allowed: Volcano names "
               "each volume after it",
               job->name_length, LONGEST_NAME_WITH_VOLUMES);
}

const struct kind volcano_job = {
    KIND("batch.volcano.sh", "v1alpha1", "Job", "jobs"),
    .title = "VolcanoJob",
    .short_name = "vcjob",
    .roles = ROLES({ KEYS("spec", "tasks"), .name_key = "name", .unnamed = "default",
                     .template_at = KEYS("template"), .count_at = KEYS("replicas") }),
    .ttl_at = KEYS("spec", "ttlSecondsAfterFinished"),
    .pods = { .role_label = VOLCANO_PREFIX "task-spec",
              .index_annotation = VOLCANO_PREFIX "task-index" },
    .first_is_main = true,
    .own_init_containers = KEYS(WAIT_FOR_MASTER),
    .variables = plugin_variables,
    .gives_up = true,
    .hooks = { .read = read_job,
               .add_from_spec = add_from_spec,
               .check = check_job,
               .store = store,
               .mend_template = keep_stored,
               .ranked = ranked_by_plugin,
               .add_env = add_plugin_env },
};
