#include "claims/survey.h"

#include "base/arena.h"
#include "json/tree.h"
#include "workload/names.h"

/* Of each scope. More are looked for in lists. */
enum { MOST_READ_BY_NAME = 5 };

/* A template, and the dry run of its first claim. */
struct sample {
    const struct claim_template *template;
    json_t *claim;
    struct question *dry_run;
    bool lacking; /* a claim of it is yet to be made */
};

struct survey {
    struct job job;
    struct list samples;        /* of struct sample */
    struct question *namesakes; /* the claims that jobs of this name have made */
    struct list reads;          /* of struct question: those that the check cannot do without */
    struct table existing;      /* what the reads found, by name */
    bool leaving;               /* claims of an earlier job of this name are on their way out */
};

static struct question *ask_for_namesakes(const struct cluster *cluster, const struct job *job,
                                          bool optional)
{
    return cluster_ask(
        cluster, &(struct lookup){ "v1", "persistentvolumeclaims", job->namespace, .verb = ASK_LIST,
                                   .optional = optional,
                                   .selector = text_format(LABEL_JOB_NAME "=%s", job->name) });
}

/* Other jobs may have thousands, and one of those in the way only costs a Pod its usual name. */
static struct question *ask_for_claims_of_no_job(const struct cluster *cluster,
                                                 const struct job *job)
{
    return cluster_ask(cluster, &(struct lookup){ "v1", "persistentvolumeclaims", job->namespace,
                                                  .verb = ASK_LIST, .selector = "!" LABEL_JOB_NAME,
                                                  .metadata_only = true });
}

/* Of json_t: the claims of this scope, up to one more than are read by name. */
static struct list planned_claims(const struct job *job, const struct list *templates,
                                  enum claim_scope scope)
{
    struct list claims = { 0 };
    list_each (const struct claim_template, template, templates) {
        const struct list replicas = claim_replicas(template, job, MOST_READ_BY_NAME + 1);
        list_each (const struct replica, replica, &replicas)
            if (template->scope == scope && claims.count <= MOST_READ_BY_NAME)
                list_add(&claims, claim_for(template, job, replica));
    }
    return claims;
}

static void ask_for_existing(struct survey *survey, const struct cluster *cluster,
                             const struct list *templates)
{
    static const enum claim_scope named[] = { SCOPE_JOB, SCOPE_REPLICA };
    const struct job *job = &survey->job;
    bool too_many = false;
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        const struct list planned = planned_claims(job, templates, named[i]);
        too_many |= planned.count > MOST_READ_BY_NAME;
        list_each (const json_t, claim, &planned)
            if (planned.count <= MOST_READ_BY_NAME)
                list_add(&survey->reads, ask_for_claim(cluster, claim));
    }
    if (too_many)
        list_add(&survey->reads, ask_for_claims_of_no_job(cluster, job));
    bool needed = survey->reads.count > 0;
    survey->namesakes = ask_for_namesakes(cluster, job, !needed);
    if (needed)
        list_add(&survey->reads, survey->namesakes);
}

static struct sample *sample_of(const struct cluster *cluster, const struct job *job,
                                const struct claim_template *template)
{
    /* A role may have no replicas yet, and get some later. */
    static const struct replica first_worker = { .role = "worker" };
    const struct list replicas = claim_replicas(template, job, 1);
    json_t *claim = claim_for(template, job, replicas.count ? replicas.items[0] : &first_worker);
    return arena_of(struct sample, template, claim, .dry_run = ask_to_create(cluster, claim, true));
}

struct survey *survey_claims(const struct cluster *cluster, const struct job *job,
                             const struct list *templates)
{
    if ((cluster && cluster->only_reads) || templates->count == 0)
        return NULL;
    struct survey *survey = arena_of(struct survey, .job = *job);
    /* The API server names a job before it validates it, but other callers might not. */
    survey->job.name = job->name ? job->name : "unnamed";
    job = &survey->job;

    ask_for_existing(survey, cluster, templates);
    list_each (const struct claim_template, template, templates)
        if (cluster || template->scope != SCOPE_POD)
            list_add(&survey->samples, sample_of(cluster, job, template));
    return survey;
}

json_t *claims_of_namesakes(const struct survey *survey)
{
    return cluster_await(survey->namesakes).object;
}

/* Returns why that cannot be known, or NULL. */
static const char *find_existing(struct survey *survey)
{
    list_each (struct question, read, &survey->reads) {
        const struct cluster_reply reply = cluster_await(read);
        if (reply.status == CLUSTER_FAILED)
            return reply.cause;
        array_each (claim,
                    read->lookup.verb == ASK_LIST ? reply.object : json_pack("[O*]", reply.object))
            if (name_of_claim(claim))
                table_put(&survey->existing, name_of_claim(claim), claim);
    }
    return NULL;
}

static bool has_unseen_claims(const struct survey *survey)
{
    return cluster_await(survey->namesakes).cut_short;
}

/* Whether it stays, so that no claim is to be made in its place. */
static bool judge_existing(struct survey *survey, const struct claim_template *template,
                           const json_t *existing, json_t *claim, struct faults *faults)
{
    /* It may have a spare one among those. */
    if (claim_is_anothers(existing, claim) && has_unseen_claims(survey))
        return false;
    struct fitness fitness = claim_fitness(existing, claim, &survey->job);
    bool leaving = fitness.verdict == CLAIM_LEAVING;
    bool can_wait = !survey->job.kind->gives_up;
    survey->leaving |= leaving && can_wait;
    if (leaving)
        fitness.reason = text_format("%s; %s it is gone", fitness.reason,
                                     can_wait ? "Pods wait until" : "submit the job once");
    if (fitness.reason)
        report_claim(
            faults, template, existing,
            FAULT("claimExists", .warning = leaving ? can_wait : fitness.verdict != CLAIM_UNUSABLE),
            fitness.reason);
    return !leaving;
}

static void check_existing(struct survey *survey, struct sample *sample, struct faults *faults)
{
    const struct claim_template *template = sample->template;
    size_t staying = 0;
    list_each (const json_t, existing, &survey->existing.values) {
        json_t *claim = claim_planned(template, &survey->job, name_of_claim(existing));
        const json_t *spare =
            claim ? table_get(&survey->existing, name_of_claim(with_spare_name(claim))) : NULL;
        /* The data is under the spare name, if there is a claim of that. */
        if (claim && (!spare || spare == existing))
            staying += judge_existing(survey, template, existing, claim, faults);
    }
    sample->lacking =
        !staying || claim_replicas(template, &survey->job, staying + 1).count > staying;
}

/* The claim that was tried may exist. The API server judges it all the same before it says so. */
static void judge_dry_run(const struct survey *survey, const struct sample *sample,
                          struct faults *faults)
{
    const struct cluster_reply reply = cluster_await(sample->dry_run);
    /* A quota goes on counting the claims that are leaving, and a job in a queue can wait. */
    bool passing = reply.over_quota &&
                   (survey->leaving || job_is_suspended(&survey->job) || has_unseen_claims(survey));
    if (reply.status == CLUSTER_FAILED)
        report_claim(faults, sample->template, sample->claim,
                     FAULT("claimRejected", .warning = passing),
                     text_format("could not be made%s: %s", passing ? " now" : "", reply.cause));
    /* The API server drops what it does not support, and the next Pod would not take that claim. */
    const char *unmet =
        tree_get(reply.object, "spec") ? claim_unmet_request(reply.object, sample->claim) : NULL;
    if (unmet)
        report_claim(faults, sample->template, sample->claim,
                     FAULT("claimPruned", .warning = sample->template->scope == SCOPE_POD),
                     text_format("would be stored with %s", unmet));
}

bool check_claims(struct survey *survey, struct faults *faults)
{
    const char *cause = find_existing(survey);
    if (cause) {
        report(faults, FAULT("unreadable"), "cannot check the job's claims: %s", cause);
        return true;
    }
    list_each (struct sample, sample, &survey->samples)
        check_existing(survey, sample, faults);
    bool lacking = false;
    /* If all exist, a full quota would object for nothing. */
    list_each (const struct sample, sample, &survey->samples) {
        if (sample->lacking)
            judge_dry_run(survey, sample, faults);
        lacking |= sample->lacking;
    }
    return !lacking;
}
