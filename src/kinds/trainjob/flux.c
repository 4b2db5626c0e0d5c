/* What Trainer adds to the `node` job of a runtime with mlPolicy.flux. */
#include "kinds/trainjob.h"
#include "merge/stages.h"

#define INSTALLER "flux-installer"
#define STOCK_VIEW "ghcr.io/converged-computing/flux-view-ubuntu:tag-jammy"

static bool uses_flux(const struct job *job)
{
    return tree_get(job->runtime, "spec", "mlPolicy", "flux");
}

static json_t *view_named_by(const json_t *container)
{
    return tree_get(tree_find(tree_get(container, "env"), "name", "FLUX_VIEW_IMAGE"), "value");
}

/* As if the runtime had it, so that entries reach it and rules judge it. */
static void add_installer(const struct job *job, struct role *role)
{
    json_t *image = view_named_by(tree_get(job->object, "spec", "trainer"));
    if (!image)
        image = view_named_by(
            tree_find(tree_get(role->template, "spec", "containers"), "name", TRAINER));
    role->template = tree_draft(role->template);
    json_array_append_new(tree_edit_array(role->template, KEYS("spec", "initContainers")),
                          json_pack("{s:s, s:O, s:[s,s]}", "name", INSTALLER, "image",
                                    image ? image : json_string(STOCK_VIEW), "command", "/bin/bash",
                                    "/etc/flux-config/init.sh"));
}

void read_flux(struct job *job)
{
    struct role *role = uses_flux(job) ? job_role(job, NODE_ROLE) : NULL;
    if (!role)
        return;
    const char *scripts = text_format("%s-flux-entrypoint", job->name ? job->name : "unnamed");
    job_add_volumes(job,
                    VOLUMES({ "flux-install", "/mnt/flux", NODE_ROLE, .replaces = true },
                            { "spack-install", "/opt/software", NODE_ROLE, .replaces = true },
                            { scripts, "/etc/flux-config", NODE_ROLE, .replaces = true },
                            { "flux-curve", "/curve", NODE_ROLE, .replaces = true },
                            { "shared-memory", "/dev/shm", NODE_ROLE, .replaces = true }),
                    NULL);
    if (!tree_find(tree_get(role->template, "spec", "initContainers"), "name", INSTALLER))
        add_installer(job, role);
}

bool flux_wraps(const struct ballot *ballot, const struct field *field)
{
    return (field_id(field) == FIELD_COMMAND || field_id(field) == FIELD_ARGS) &&
           uses_flux(ballot->role->job) && text_equal(ballot->container, TRAINER) &&
           text_equal(trainer_step(ballot->role->role), "trainer");
}

static const char *wrapped(const struct ballot *ballot, const struct slot *slot,
                           const struct offer *offer)
{
    (void)ballot, (void)slot, (void)offer;
    return "it would replace Flux's wrapper; give it in spec.trainer";
}

void screen_for_flux(const struct ballot *ballot)
{
    for (enum field_id id = FIRST_CONTAINER_FIELD; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            if (flux_wraps(ballot, &fields[id]))
                keep_as_given(ballot, slot, wrapped);
}
