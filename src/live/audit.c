#include "live/audit.h"

#include "admission/rehearsal.h"
#include "admission/stored.h"
#include "json/tree.h"
#include "live/jobs.h"
#include "live/lookups.h"
#include "policy/match.h"
#include "workload/owners.h"

/* It is no controller, and no manager of copies. */
#define AUDITOR "trainhook:audit"

static void add_policies(struct list *policies, json_t *documents, struct faults *faults)
{
    array_each (document, documents) {
        const char *namespace = tree_text(document, "metadata", "namespace");
        struct faults own = { 0 };
        const char *title =
            text_format("%s %s%s%s", tree_text(document, "kind"), namespace ? namespace : "",
                        namespace ? "/" : "", tree_text(document, "metadata", "name"));
        const struct policy *policy =
            policy_read(document, &(struct reader){ &own, .origin = title });
        const json_t *ready =
            tree_find(tree_get(document, "status", "conditions"), "type", "Ready");
        if (policy && text_equal(tree_text(ready, "status"), "False"))
            caution(faults, "%s is judged as if it were in force, but its status says %s", title,
                    tree_show(tree_get(ready, "reason")));
        if (policy)
            list_add(policies, policy);
        else
            caution(faults, "left out %s", ((const struct fault *)own.refusals.items[0])->text);
    }
}

/* Not its copy of itself among the annotations. */
static json_t *policy_proper(void *context, json_t *object)
{
    (void)context;
    json_object_del(tree_get(object, "metadata"), "annotations");
    return object;
}

const struct policy_set *live_policies(const struct kubectl *kubectl, struct faults *faults)
{
    struct list policies = { 0 };
    for (const char *const *resource = KEYS(CLUSTER_POLICY_PLURAL "." POLICY_GROUP,
                                            NAMESPACED_POLICY_PLURAL "." POLICY_GROUP);
         *resource; resource++) {
        const struct findings found =
            kubectl_get(kubectl, (struct query){ *resource, .digest = policy_proper });
        if (found.status == FOUND) {
            add_policies(&policies, found.kept, faults);
            continue;
        }
        if (found.status == FAILED)
            refuse(faults, "%s", found.cause);
        else
            refuse(faults, "%s %s; give policies with --policies",
                   found.status == FORBIDDEN ? "you may not list" : "the cluster has no CRD",
                   *resource);
        return NULL;
    }
    return policy_set_new(&policies);
}

static void add_findings(json_t *findings, const struct list *faults, bool refuses)
{
    list_each (const struct fault, fault, faults)
        json_array_append_new(findings, json_pack("{s:b, s:s*, s:s, s:s}", "refuses", refuses,
                                                  "policy", fault->policy, "rule", fault->code,
                                                  "message", fault->text));
}

/* The first thing that the user may not read, without which there is no verdict; or NULL. */
static const struct fault *obstacle_in(const struct faults *faults)
{
    list_each (const struct fault, fault, &faults->refusals)
        if (text_equal(fault->code, "unreadable"))
            return fault;
    return NULL;
}

static const char *plan_state(const struct stored_job *job, const struct decision *decision)
{
    if (job->flaw || !job->plan)
        return job->flaw ? "unreadable" : "none";
    /* Without its runtime, a job is not even matched. */
    if (!decision->matched || obstacle_in(&decision->faults))
        return "unknown";
    return plan_has_policies(job->plan, &decision->policies) ? "current" : "outdated";
}

static json_t *judge(void *context, json_t *object)
{
    const struct kind *kind = kind_of(object);
    const char *namespace = tree_text(object, "metadata", "namespace");
    if (!kind || is_a_child(kind, object) || is_being_deleted(object))
        return NULL;
    const struct stored_job job = stored_job_of(kind, object, namespace);
    struct admission admission = *(const struct admission *)context;
    /* It counted when it was created. */
    admission.jobs = plan_annotation(object) ? "all" : admission.jobs;
    struct decision decision = { 0 };
    rehearse_job(
        &admission, kind,
        (struct request){ .namespace = namespace, .user = AUDITOR, .object = job_as_written(&job) },
        &decision);
    if (decision.step != STEP_JOB)
        return NULL;

    const struct faults *faults = &decision.faults;
    const struct fault *obstacle = obstacle_in(faults);
    const struct list refusals = obstacle ? list_of(obstacle) : faults->refusals;
    json_t *findings = json_array();
    add_findings(findings, &refusals, !obstacle);
    if (!obstacle)
        add_findings(findings, &faults->warnings, false);
    const char *verdict = obstacle                 ? "unknown"
                          : faults_refuse(faults)  ? "refused"
                          : faults->warnings.count ? "warned"
                                                   : "allowed";
    return json_pack("{s:s?, s:s, s:s?, s:s, s:s, s:o}", "namespace", namespace, "kind",
                     kind_title(kind), "name", tree_text(object, "metadata", "name"), "verdict",
                     verdict, "plan", plan_state(&job, &decision), "findings", findings);
}

/* A job counts once for each policy and rule, however many of its values are at fault. */
static json_t *totals_of(json_t *jobs)
{
    struct table totals = { 0 };
    struct list keys = { 0 };
    array_each (job, jobs) {
        struct table counted = { 0 };
        array_each (finding, text_equal(tree_text(job, "verdict"), "unknown")
                                 ? NULL
                                 : tree_get(job, "findings")) {
            const char *policy = tree_text(finding, "policy");
            const char *key =
                text_format("%s\n%s", policy ? policy : "", tree_text(finding, "rule"));
            if (!table_get(&totals, key)) {
                table_put(&totals, key,
                          json_pack("{s:s*, s:O, s:i, s:i}", "policy", policy, "rule",
                                    tree_get(finding, "rule"), "refused", 0, "warned", 0));
                list_add(&keys, key);
            }
            json_t *count = tree_get(table_get(&totals, key),
                                     tree_is_true(finding, "refuses") ? "refused" : "warned");
            if (!table_get(&counted, key))
                json_integer_set(count, json_integer_value(count) + 1);
            table_add(&counted, key);
        }
    }
    list_sort_texts(&keys);
    json_t *sorted = json_array();
    list_each (const char, key, &keys)
        json_array_append(sorted, table_get(&totals, key));
    return sorted;
}

json_t *audit_jobs(const struct kubectl *kubectl, struct admission admission, struct faults *faults)
{
    admission.cluster = live_cluster(kubectl);
    const struct survey survey =
        survey_jobs(kubectl, (struct query){ .digest = judge, .context = &admission }, faults);
    json_t *skipped = json_array();
    list_each (const char, resource, &survey.skipped.values)
        json_array_append_new(skipped, json_string(resource));
    return json_pack("{s:O, s:o, s:o}", "jobs", survey.kept, "totals", totals_of(survey.kept),
                     "skipped", skipped);
}
