#include "claims/checks.h"

#include "base/arena.h"
#include "claims/volumes.h"
#include "json/tree.h"

struct survey {
    const struct cluster *cluster;
    const struct job *job;
    struct faults *faults;
    json_t *names; /* of the namespace's claims; NULL until they are needed */
    bool leaving;  /* claims of an earlier job of this name are on their way out */
    bool lacking;  /* a claim is yet to be made */
    bool failed;   /* the API server has failed once, and is not asked again */
};

static const char *name_of(const json_t *claim)
{
    return tree_text(claim, "metadata", "name");
}

static struct lookup claim_lookup(const struct survey *survey, const json_t *claim)
{
    return (struct lookup){ "v1", "persistentvolumeclaims", survey->job->namespace,
                            .name = name_of(claim) };
}

static struct cluster_reply get_claim(const struct survey *survey, const json_t *claim)
{
    const struct lookup lookup = claim_lookup(survey, claim);
    return cluster_get(survey->cluster, &lookup);
}

static struct cluster_reply create_claim(const struct survey *survey, json_t *claim, bool dry_run)
{
    const struct cluster *cluster = survey->cluster;
    if (!cluster || !cluster->create_claim)
        return (struct cluster_reply){ CLUSTER_FAILED, .cause = NO_API_SERVER };
    return cluster->create_claim(cluster->context, claim, dry_run);
}

static void report_claim(const struct survey *survey, const struct claim_template *template,
                         const json_t *claim, struct fault fault, const char *what)
{
    fault.field = claim_field(template);
    fault.value = tree_get(claim, "metadata", "name");
    report(survey->faults, fault, "the claim \"%s\" %s", name_of(claim), what);
}

static void survey_failed(struct survey *survey, const char *cause)
{
    report(survey->faults, FAULT("unreadable"), "cannot check the job's claims: %s", cause);
    survey->failed = true;
}

/* Of many replicas, those whose claim exists. */
static struct list replicas_with_claims(struct survey *survey,
                                        const struct claim_template *template)
{
    if (!survey->names) {
        const struct lookup lookup = claim_lookup(survey, NULL);
        struct cluster_reply reply = survey->cluster->names(survey->cluster->context, &lookup);
        if (reply.status != CLUSTER_OK)
            survey_failed(survey, reply.cause);
        survey->names = reply.object;
    }
    struct list replicas = { 0 };
    struct replica replica;
    array_each (name, survey->names) {
        if (replicas.count < CLAIMS_READ_AT_SUBMIT &&
            claim_is_planned(template, survey->job, json_string_value(name), &replica)) {
            struct replica *copy = arena_make(struct replica);
            *copy = replica;
            list_add(&replicas, copy);
        }
    }
    return replicas;
}

/* Returns the names of those that can be taken up, as keys. */
static json_t *check_existing(struct survey *survey, const struct claim_template *template,
                              const struct list *replicas)
{
    json_t *usable = json_object();
    list_each (const struct replica, replica, replicas) {
        json_t *claim = claim_for(template, survey->job, replica);
        struct cluster_reply reply = get_claim(survey, claim);
        if (claim_is_anothers(reply.object, claim)) {
            const struct cluster_reply spare = get_claim(survey, with_spare_name(claim));
            reply = spare.status == CLUSTER_MISSING ? reply : spare;
        }
        if (reply.status == CLUSTER_FAILED) {
            survey_failed(survey, reply.cause);
            break;
        }
        if (reply.status != CLUSTER_OK)
            continue;
        struct fitness fitness = claim_fitness(reply.object, claim, survey->job);
        bool leaving = fitness.verdict == CLAIM_LEAVING;
        bool can_wait = !survey->job->kind->gives_up;
        survey->leaving |= leaving && can_wait;
        if (leaving)
            fitness.reason = text_format("%s; %s it is gone", fitness.reason,
                                         can_wait ? "Pods wait until" : "submit the job once");
        else
            json_object_set_nocheck(usable, name_of(claim), json_true());
        if (fitness.reason)
            report_claim(survey, template, claim,
                         FAULT("claimExists",
                               .warning = leaving ? can_wait : fitness.verdict != CLAIM_UNUSABLE),
                         fitness.reason);
    }
    return usable;
}

static void judge_dry_run(const struct survey *survey, const struct claim_template *template,
                          const json_t *claim, struct cluster_reply reply)
{
    /* A quota goes on counting the claims that are leaving, and a job in a queue can wait. */
    bool passing = reply.over_quota && (survey->leaving || job_is_suspended(survey->job));
    if (reply.status == CLUSTER_FAILED)
        report_claim(survey, template, claim, FAULT("claimRejected", .warning = passing),
                     text_format("could not be made%s: %s", passing ? " now" : "", reply.cause));
    /* The API server drops what it does not support, and the next Pod would not take that claim. */
    const char *unmet =
        tree_get(reply.object, "spec") ? claim_unmet_request(reply.object, claim) : NULL;
    if (unmet)
        report_claim(survey, template, claim,
                     FAULT("claimPruned", .warning = template->scope == SCOPE_POD),
                     text_format("would be stored with %s", unmet));
}

/* On a claim that is yet to be made: for one that exists, a full quota would object for nothing. */
static void try_creating(struct survey *survey, const struct claim_template *template,
                         const struct list *replicas, const json_t *existing)
{
    list_each (const struct replica, replica, replicas) {
        json_t *claim = claim_for(template, survey->job, replica);
        if (json_object_get(existing, name_of(claim)))
            continue;
        survey->lacking = true;
        judge_dry_run(survey, template, claim, create_claim(survey, claim, true));
        return;
    }
}

static void check_template(struct survey *survey, const struct claim_template *template)
{
    struct list replicas = claim_replicas(template, survey->job, CLAIMS_READ_AT_SUBMIT + 1);
    const json_t *existing = NULL;
    if (template->scope != SCOPE_POD) {
        struct list to_read = replicas.count > CLAIMS_READ_AT_SUBMIT
                                  ? replicas_with_claims(survey, template)
                                  : replicas;
        existing = check_existing(survey, template, &to_read);
    }
    /* A role may have no replicas yet, and get some later. */
    static const struct replica first_worker = { .role = "worker" };
    if (replicas.count == 0)
        list_add(&replicas, &first_worker);
    if (!survey->failed)
        try_creating(survey, template, &replicas, existing);
}

bool check_claims(const struct cluster *cluster, const struct job *job,
                  const struct list *templates, struct faults *faults)
{
    if ((cluster && !cluster->create_claim) || templates->count == 0)
        return false;
    struct job named = *job;
    /* The API server names a job before it validates it, but other callers might not. */
    named.name = job->name ? job->name : "unnamed";
    struct survey survey = { cluster, &named, .faults = faults };
    list_each (const struct claim_template, template, templates) {
        if (survey.failed)
            break;
        if (cluster)
            check_template(&survey, template);
        else if (template->scope != SCOPE_POD)
            survey_failed(&survey, NO_API_SERVER);
    }
    return !survey.lacking;
}

/* Whether this made it; `found` then is nothing, and otherwise what has its name. */
static bool make_or_find(const struct survey *survey, json_t *claim, bool dry_run,
                         struct cluster_reply *found)
{
    const struct cluster_reply made = create_claim(survey, claim, dry_run);
    if (made.status == CLUSTER_OK)
        return true;
    /* After any failure: a full quota answers before a taken name does. */
    *found = get_claim(survey, claim);
    if (made.status == CLUSTER_FAILED && found->status != CLUSTER_OK)
        *found = made;
    return false;
}

static struct provision take_up(const struct survey *survey, const struct claim_template *template,
                                const json_t *claim, struct cluster_reply found)
{
    const struct fitness fitness = claim_fitness(found.object, claim, survey->job);
    if (found.status != CLUSTER_OK)
        report_claim(
            survey, template, claim, FAULT("claimRejected"),
            text_format("could not be made: %s", found.status == CLUSTER_FAILED
                                                     ? found.cause
                                                     : "another of that name came and went"));
    else if (fitness.verdict == CLAIM_USABLE || fitness.verdict == CLAIM_OUTLIVES)
        return (struct provision){ CLAIM_ADOPTED, name_of(claim) };
    else
        report_claim(survey, template, claim, FAULT("claimExists"), fitness.reason);
    return (struct provision){ CLAIM_REFUSED, name_of(claim) };
}

struct provision provide_claim(const struct cluster *cluster, const struct job *job,
                               const struct claim_template *template, const struct replica *replica,
                               bool dry_run, struct faults *faults)
{
    const struct survey survey = { cluster, job, .faults = faults };
    json_t *claim = claim_for(template, job, replica);
    /* All Pods but one find a shared claim there, and most find their own missing. */
    struct cluster_reply found = { .status = CLUSTER_MISSING };
    if (template->scope == SCOPE_JOB)
        found = get_claim(&survey, claim);
    if (found.status != CLUSTER_MISSING && !claim_is_anothers(found.object, claim))
        return take_up(&survey, template, claim, found);

    /* The usual name may have come free since, but the data is under the spare one. */
    json_t *spare = with_spare_name(claim);
    found = get_claim(&survey, spare);
    if (found.status != CLUSTER_MISSING)
        return take_up(&survey, template, found.object ? spare : claim, found);
    bool made = make_or_find(&survey, claim, dry_run, &found);
    if (!made && claim_is_anothers(found.object, claim)) {
        claim = spare;
        made = make_or_find(&survey, claim, dry_run, &found);
    }
    return made ? (struct provision){ CLAIM_CREATED, name_of(claim) }
                : take_up(&survey, template, claim, found);
}
