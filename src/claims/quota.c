/* A quota lets claims in one at a time, so a job that it cannot hold would stop halfway. */
#include "claims/census.h"
#include "claims/survey.h"
#include "json/tree.h"

#define OF_CLASS ".storageclass.storage.k8s.io/"

/* What the claims take of one of a quota's resources. */
static struct quantity demand_for(const char *resource, const struct list *claims)
{
    const char *mark = strstr(resource, OF_CLASS);
    const char *class = mark ? text_copy(resource, (size_t)(mark - resource)) : NULL;
    const char *measure = mark ? mark + strlen(OF_CLASS) : resource;
    bool counts =
        text_among(measure, KEYS("persistentvolumeclaims", "count/persistentvolumeclaims"));
    struct quantity demand = { 0 };
    list_each (const struct claim, claim, claims)
        if ((counts || text_equal(measure, "requests.storage")) &&
            (!class || text_equal(claim_storage_class(claim->value), class)))
            demand = quantity_add(
                demand, quantity_times(counts ? quantity_of(1) : claim_size(claim), claim->count));
    return demand;
}

static void judge(const json_t *quota, const struct list *claims, struct faults *faults)
{
    const char *name = tree_text(quota, "metadata", "name");
    const char *resource = NULL;
    json_t *hard = NULL;
    json_object_foreach (tree_get(quota, "spec", "hard"), resource, hard) {
        struct quantity demand = demand_for(resource, claims);
        if (quantity_compare(demand, amount_of(hard)) > 0)
            report(
                faults,
                FAULT("quota", .field = "storage", .source = name, .value = json_string(resource)),
                "the job's claims need %s of %s, but the ResourceQuota \"%s\" allows the whole "
                "namespace %s",
                quantity_text(demand), resource, name ? name : "", quantity_text(amount_of(hard)));
    }
}

struct question *ask_for_quotas(const struct cluster *cluster, const struct job *job)
{
    const struct lookup lookup = { "v1", "resourcequotas", job->namespace, .verb = ASK_LIST,
                                   .optional = true };
    return cluster_creates(cluster) ? cluster_ask(cluster, &lookup) : NULL;
}

bool check_quotas(struct question *quotas, const struct list *claims, struct faults *faults)
{
    const struct cluster_reply reply = cluster_await(quotas);
    /* One with a scope counts only some claims, or none. */
    array_each (quota, reply.object)
        if (!tree_get(quota, "spec", "scopes") && !tree_get(quota, "spec", "scopeSelector"))
            judge(quota, claims, faults);
    return reply.status == CLUSTER_OK;
}
