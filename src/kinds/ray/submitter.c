/* In K8sJobMode a batch Job, the submitter, sends a RayJob's work to its cluster. */
#include "base/arena.h"
#include "base/quantity.h"
#include "compose/compose.h"
#include "kinds/ray.h"
#include "merge/ballot.h"

bool has_own_cluster(const json_t *object)
{
    return json_object_size(tree_get(object, "spec", "clusterSelector")) == 0;
}

static bool has_submitter(const json_t *object)
{
    const char *mode = tree_text(object, "spec", "submissionMode");
    return !mode || !*mode || text_equal(mode, "K8sJobMode");
}

/* The default one has the image of the head, which in another's cluster is unknown. */
bool has_known_submitter(const json_t *object)
{
    return has_submitter(object) &&
           (has_own_cluster(object) || tree_get(object, "spec", SUBMITTER_TEMPLATE));
}

static json_t *head_image(const struct job *job)
{
    const struct role *head = job_role(job, HEAD);
    return head ? ray_image(head->template) : NULL;
}

/* As KubeRay and Kueue have it. */
json_t *default_submitter(const struct job *job)
{
    return json_pack("{s:{s:[{s:s, s:O*, s:{s:{s:s, s:s}, s:{s:s, s:s}}}], s:s}}", "spec",
                     "containers", "name", "ray-job-submitter", "image", head_image(job),
                     "resources", "limits", "cpu", "1", "memory", "1Gi", "requests", "cpu", "500m",
                     "memory", "200Mi", "restartPolicy", "Never");
}

struct role *submitter_of(const struct job *job)
{
    struct role *role = job_role(job, SUBMITTER);
    return role && !is_worker_group(role) ? role : NULL;
}

static void leave_out_own(const struct ballot *ballot, const struct slot *slot)
{
    list_each (struct offer, offer, &slot->offers)
        if (offer->entry == &ballot->role->template)
            offer->left_out = "it is only KubeRay's default";
}

/* A request above the default's limit raises that, and a limit below its request lowers that. */
static void make_room_for(struct ballot *container, const struct slot *slot)
{
    const struct offer *chosen = slot_strongest(slot, LEVEL_OVERRIDE, LEVEL_ENFORCED, NULL);
    bool is_request = text_equal(slot->setting->member, "requests");
    struct setting *other = arena_make(struct setting);
    *other = *slot->setting;
    other->member = is_request ? "limits" : "requests";
    other->id = text_format("%s%s", other->member, other->id + strlen(slot->setting->member));
    struct quantity amount;
    struct quantity bound;
    if (!chosen || !quantity_read(chosen->value, &amount) ||
        !quantity_read(tree_get(container->original, "resources", other->member, other->leaf),
                       &bound) ||
        quantity_compare(amount, bound) * (is_request ? 1 : -1) <= 0)
        return;
    const struct slot *rivals = table_get(&container->slots[FIELD_RESOURCES], other->id);
    if (rivals)
        leave_out_own(container, rivals);
    else
        ballot_offer(container, other, *chosen);
}

/* Its values are nobody's choice, so they are in no conflict with anyone's. */
static void screen_default(struct ballot *ballot)
{
    for (enum field_id id = 0; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            if (slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, NULL))
                leave_out_own(ballot, slot);
    list_each (const struct slot, slot, &ballot->slots[FIELD_RESOURCES].values)
        if (slot->setting->leaf)
            make_room_for(ballot, slot);
}

/* KubeRay submits the work only if the container has no command of its own. */
static void screen_commands(const struct ballot *main)
{
    for (enum field_id id = FIELD_COMMAND; id <= FIELD_ARGS; id++)
        list_each (const struct slot, slot, &main->slots[id].values)
            list_each (struct offer, offer, &slot->offers)
                if (offer->entry != &main->role->template &&
                    !source_is_enforced(offer->entry->source) &&
                    offer->entry->override->targets.count == 0)
                    offer->left_out =
                        "the submitter takes a command only from an entry that names it";
}

void screen_submitter(struct ballot *ballot)
{
    const struct role_merge *role = ballot->role;
    const struct role *submitter = submitter_of(role->job);
    if (!submitter || role->role != submitter)
        return;
    if (ballot == role->main)
        screen_commands(ballot);
    if (!tree_get(role->role->object, SUBMITTER_TEMPLATE))
        screen_default(ballot);
}

/* Its Ray must be of the head's release. */
void follow_head_image(struct job *merged)
{
    struct role *submitter = submitter_of(merged);
    const json_t *head_as_sent = tree_get(cluster_spec(merged), "headGroupSpec", "template");
    if (!submitter || tree_get(submitter->object, SUBMITTER_TEMPLATE) ||
        !tree_equal(ray_image(submitter->template), ray_image(head_as_sent)))
        return;
    submitter->template = tree_draft(submitter->template);
    tree_put(tree_edit_item(tree_edit_array(submitter->template, KEYS("spec", "containers")), 0),
             KEYS("image"), head_image(merged));
}

/* On another's cluster, the submitter is the job's only Pod. */
static void check_reach(const struct composition *composition, struct faults *faults)
{
    const struct job *job = composition->job;
    const struct inputs *inputs = &composition->inputs;
    const struct fault fault = FAULT("noRoles", .field = "spec.clusterSelector");
    if (job->roles.count == 0 && inputs->overrides.count + inputs->claim_templates.count > 0)
        report(faults, fault,
               "the job has no pod template for its annotations to reach; give it "
               "a " SUBMITTER_TEMPLATE);
    list_each (const struct claim_template, template, &inputs->claim_templates)
        if (template->targets.count == 0)
            report(faults, fault,
                   "the job's only Pod is its " SUBMITTER ", which the claim template \"%s\" "
                   "reaches only through targetJobs",
                   template->name);
    if (!has_submitter(job->object) || has_known_submitter(job->object))
        return;
    list_each (const struct policy, policy, &composition->policies)
        report(faults,
               FAULT("noRoles", .field = fault.field, .source = policy->title,
                     .policy = policy->title, .warning = policy->warn_only),
               "KubeRay's default submitter cannot be held to %s; give the job "
               "a " SUBMITTER_TEMPLATE,
               policy->title);
}

void check_submitter(const struct composition *composition, struct faults *faults)
{
    const struct role *submitter = submitter_of(composition->judged);
    if (submitter && !text_among(tree_text(submitter->template, "spec", "restartPolicy"),
                                 KEYS("Never", "OnFailure")))
        report(faults, FAULT("invalidChild", .role = SUBMITTER, .field = "restartPolicy"),
               "must be Never or OnFailure, since it runs as a Job");
    if (!has_own_cluster(composition->job->object))
        check_reach(composition, faults);
}
