/* All the checks ask before any of them waits, so that together they take one round trip. */
#include "admission/steps.h"
#include "claims/census.h"
#include "claims/survey.h"
#include "preflight/preflight.h"
#include "workload/kueue.h"

const char *const pod_check_choices[] = { "deny", "warn", "off", NULL };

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

static void check_templates(const struct review *review, const struct composition *composition)
{
    const char *mode = review->admission->pod_check;
    /* Of a job that is refused already, the server would only repeat the faults. */
    if (faults_refuse(review->faults) || text_equal(mode, "off") ||
        !is_time_for_preflight(composition))
        return;
    const struct preflight preflight = { review->cluster, composition, text_equal(mode, "warn"),
                                         review->faults };
    bool can_ask = cluster_creates(review->cluster);
    struct question *crd = can_ask ? ask_for_crd(&preflight) : NULL;
    review->decision->skipped[CHECK_POD] = !can_ask || !check_pods(&preflight);
    review->decision->skipped[CHECK_CRD] = crd && !check_pruning(&preflight, crd);
}

void ask_the_cluster(const struct review *review, const struct composition *composition)
{
    if (!composition->final || job_runs_elsewhere(composition->job)) {
        check_templates(review, composition);
        return;
    }
    const struct list *templates = &composition->claim_templates;
    const struct list claims =
        composition->judged ? job_claims(composition->judged, templates) : (struct list){ 0 };
    struct survey *survey = survey_claims(review->cluster, composition->job, templates);
    struct question *quotas =
        claims.count > 0 ? ask_for_quotas(review->cluster, composition->job) : NULL;
    check_templates(review, composition);

    bool all_exist = survey && check_claims(survey, review->faults);
    if (survey && composition->judged && !faults_refuse(review->faults))
        check_leftovers(claims_of_namesakes(survey), composition->judged, templates,
                        review->faults);
    if (claims.count > (all_exist ? templates->count : 0))
        review->decision->skipped[CHECK_QUOTA] =
            !quotas || !check_quotas(quotas, &claims, review->faults);
}
