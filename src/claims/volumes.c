#include "claims/volumes.h"

#include "json/tree.h"
#include "policy/fields.h"
#include "schema/shapes.h"
#include "workload/main_container.h"
#include "workload/template.h"

#include <string.h>

#define PLACEHOLDER_SUFFIX ".unresolved.trainhook.io"

const char *claim_field(const struct claim_template *template)
{
    return text_format("volumeClaimTemplates[%s]", template->name);
}

bool claim_reaches(const struct claim_template *template, const struct role *role)
{
    return template->targets.count > 0 ? targets_include(&template->targets, role->name)
                                       : !role->claims_by_name;
}

static json_t *volume_for(const struct claim_template *template)
{
    if (template->scope != SCOPE_POD)
        return json_pack("{s:s, s:{s:s+}}", "name", template->name, "persistentVolumeClaim",
                         "claimName", template->name, PLACEHOLDER_SUFFIX);
    json_t *claim = json_object();
    tree_put(claim, KEYS("metadata", "labels"), template->labels);
    tree_put(claim, KEYS("metadata", "annotations"), template->annotations);
    tree_put(claim, KEYS("spec"), template->spec);
    return json_pack("{s:s, s:{s:O}}", "name", template->name, "ephemeral", "volumeClaimTemplate",
                     claim);
}

static json_t *mount_for(const struct claim_template *template)
{
    return json_pack("{s:s, s:s}", "name", template->name, "mountPath", template->mount_path);
}

struct override *claim_override(const struct claim_template *template, int64_t version)
{
    json_t *entry = json_pack("{s:[O]}", "volumes", volume_for(template));
    if (template->mount_path) {
        json_t *mounts = json_pack("[O]", mount_for(template));
        tree_put(entry, KEYS("containers"), json_pack("[{s:O}]", "volumeMounts", mounts));
        tree_put(entry, KEYS("initContainers"),
                 json_pack("[{s:s, s:O}]", "name", "*", "volumeMounts", mounts));
    }
    struct override *override = override_as_of(version, entry, template->label);
    override->targets = template->targets;
    override->of_a_claim = true;
    return override;
}

const char *placeholder_template(const json_t *volume)
{
    const char *claim = claim_of_volume(volume);
    if (!text_ends_with(claim, PLACEHOLDER_SUFFIX))
        return NULL;
    return text_copy(claim, strlen(claim) - strlen(PLACEHOLDER_SUFFIX));
}

bool is_volume_of(const struct claim_template *template, json_t *volume)
{
    return shape_equal(&volume_shape, volume_for(template), volume);
}

static bool path_is_taken(const struct claim_template *template, const json_t *container)
{
    const struct field *mounts = &fields[FIELD_MOUNTS];
    const char *path = field_item_id(mounts, mount_for(template));
    array_each (mount, tree_get(container, "volumeMounts"))
        if (text_equal(field_item_id(mounts, mount), path) &&
            !text_equal(tree_text(mount, "name"), template->name))
            return true;
    return false;
}

static bool lost_its_path(const struct claim_template *template, const struct job *job,
                          const struct role *role)
{
    if (!template->mount_path)
        return false;
    const json_t *main = main_container(job->kind, role->template);
    if (controller_mount(
            &(struct container_place){
                job, role,
                .name = tree_text(controllers_container(job->kind, role->template), "name") },
            template->mount_path))
        return true;
    array_each (container, tree_get(role->template, "spec", "initContainers"))
        if (path_is_taken(template, container))
            return true;
    return path_is_taken(template, main);
}

static bool is_used(const struct claim_template *template, const struct role *role)
{
    struct list containers = all_containers(role->template);
    list_each (const json_t, container, &containers)
        if (tree_find(tree_get(container, "volumeMounts"), "name", template->name) ||
            tree_find(tree_get(container, "volumeDevices"), "name", template->name))
            return true;
    return false;
}

static const char *misfit_in_role(const struct claim_template *template, const struct job *job,
                                  const struct role *role, bool from_policy)
{
    if (template->scope == SCOPE_REPLICA && !role->indexed)
        return text_format(
            "scope Replica needs an index, but %s is not Indexed; use scope Job or Pod",
            job->kind->pods.role_label ? role->name : text_format("the %s", kind_title(job->kind)));
    if (!from_policy)
        return NULL;
    json_t *volume = tree_find(tree_get(role->template, "spec", "volumes"), "name", template->name);
    if (tree_is_true(job->implied_volumes, template->name) ||
        (volume && !is_volume_of(template, volume)))
        return "the job has another volume of that name";
    return lost_its_path(template, job, role) ? "its mountPath is taken" : NULL;
}

const char *claim_misfit(const struct claim_template *template, const struct job *merged,
                         bool from_policy)
{
    bool targeted = false;
    bool used = false;
    bool displaced = true;
    list_each (const struct role, role, &merged->roles) {
        if (!claim_reaches(template, role))
            continue;
        const char *misfit = misfit_in_role(template, merged, role, from_policy);
        if (misfit)
            return misfit;
        targeted = true;
        used = used || is_used(template, role);
        displaced = displaced && lost_its_path(template, merged, role);
    }
    /* The merge has its own words for a job's unknown role, and for a tie over a path. */
    if (!targeted)
        return from_policy ? "it targets none of the job's roles" : NULL;
    if (used || (template->mount_path && !displaced))
        return NULL;
    return template->mount_path
               ? "another volume is mounted at its mountPath"
               : "nothing mounts it; give it a mountPath, or mount it in a container";
}

int64_t claim_locks_out(const struct claim_template *template, const struct role *role)
{
    const json_t *security = tree_get(role->template, "spec", "securityContext");
    if (!claim_reaches(template, role) || tree_get(security, "fsGroup"))
        return 0;
    const struct list containers = all_containers(role->template);
    list_each (const json_t, container, &containers) {
        const json_t *mount =
            tree_find(tree_get(container, "volumeMounts"), "name", template->name);
        int64_t user = tree_count(tree_get(container, "securityContext", "runAsUser"),
                                  tree_count(tree_get(security, "runAsUser"), 0));
        if (mount && !tree_is_true(mount, "readOnly") && user > 0)
            return user;
    }
    return 0;
}

bool has_replica_claim(const struct list *templates, const char *role)
{
    list_each (const struct claim_template, template, templates)
        if (template->scope == SCOPE_REPLICA && targets_include(&template->targets, role))
            return true;
    return false;
}

const struct claim_template *claim_template_for(const struct list *templates, const char *name,
                                                const struct role *role)
{
    list_each (const struct claim_template, template, templates)
        if (text_equal(template->name, name) && template->scope != SCOPE_POD &&
            claim_reaches(template, role))
            return template;
    return NULL;
}
