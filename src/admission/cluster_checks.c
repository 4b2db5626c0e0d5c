/* The checks that a job cannot do without come first, so that the others cannot use up their time.
 */
#include "admission/steps.h"
#include "claims/census.h"
#include "claims/checks.h"
#include "preflight/preflight.h"
#include "workload/kueue.h"

const char *const pod_check_choices[] = { "deny", "warn", "off", NULL };

static void check_storage(const struct review *review, const struct composition *composition)
{
    const struct list *templates = &composition->claim_templates;
    bool all_exist = check_claims(review->cluster, composition->job, templates, review->faults);
    if (composition->judged && !faults_refuse(review->faults))
        check_leftovers(review->cluster, composition->judged, templates, review->faults);
    const struct list claims =
        composition->judged ? job_claims(composition->judged, templates) : (struct list){ 0 };
    if (claims.count > (all_exist ? templates->count : 0))
        review->decision->skipped[CHECK_QUOTA] =
            !check_quotas(review->cluster, composition->job, &claims, review->faults);
}

/* The API server refuses an invalid job of a built-in kind before /validate could say whose value
 * it is. So that is checked by /mutate, when it has something to change. */
static bool is_time_for_preflight(const struct composition *composition)
{
    if (!composition->job->kind->built_in)
        return composition->final;
    list_each (const struct role, role, &composition->job->roles) {
        const struct role *merged = composition->merge.merged->roles.items[role_index];
        if (!composition->final && merged->template != role->template)
            return true;
    }
    return false;
}

void ask_the_cluster(const struct review *review, const struct composition *composition)
{
    const char *mode = review->admission->pod_check;
    /* Of a job that is refused already, the server would only repeat the faults. */
    bool worth_asking = !faults_refuse(review->faults) && !text_equal(mode, "off");
    if (composition->final && !job_runs_elsewhere(composition->job))
        check_storage(review, composition);
    if (!worth_asking || !is_time_for_preflight(composition))
        return;
    const struct preflight preflight = { review->cluster, composition, text_equal(mode, "warn"),
                                         review->faults };
    bool can_ask = review->cluster && review->cluster->try_templates;
    review->decision->skipped[CHECK_POD] = !can_ask || !check_pods(&preflight);
    review->decision->skipped[CHECK_CRD] = can_ask && !check_pruning(&preflight);
}
