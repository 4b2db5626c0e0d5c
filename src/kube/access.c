#include "kube/access.h"

#include "kube/lookups.h"

/* A question that needs a call. */
struct errand {
    struct question *question;
    struct cache_hold *hold; /* if others share the answer */
    const struct kube_call *call;
    struct kube_reply *reply;
};

static int64_t deadline_for(struct kube_access *access, const struct lookup *lookup)
{
    if (lookup->optional && !access->optional_deadline)
        access->optional_deadline = clock_now() + OPTIONAL_CALLS_TIME;
    return lookup->optional && access->optional_deadline < access->deadline
               ? access->optional_deadline
               : access->deadline;
}

/* With lengths, so that no two lookups give one key. The uid is the likeliest to differ. */
static const char *key_of(const struct lookup *lookup)
{
    const char *parts[] = { lookup->uid,       lookup->variant, lookup->name,
                            lookup->namespace, lookup->plural,  lookup->api_version };
    struct buffer key = { 0 };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i])
            buffer_format(&key, "%zu:%s", strlen(parts[i]), parts[i]);
        buffer_add(&key, "/");
    }
    return key.bytes;
}

static const void *reply_to_share(void *context)
{
    const struct errand *errand = context;
    const struct lookup *lookup = &errand->question->lookup;
    struct cluster_reply *reply = arena_make(struct cluster_reply);
    *reply = reply_for(lookup, errand->call, errand->reply);
    if (lookup->digest && reply->object)
        reply->digest = lookup->digest(lookup, reply->object);
    return reply;
}

static void finish(struct errand *errand)
{
    if (!errand->hold) {
        errand->question->reply = reply_for(&errand->question->lookup, errand->call, errand->reply);
        return;
    }
    kube_cache_fill(errand->hold, reply_to_share, errand);
    const struct cluster_reply *reply = errand->hold->answer;
    kube_cache_share(errand->hold, reply->object              ? SHARE_UNTIL_OLD
                                   : errand->reply->timed_out ? SHARE_NEVER
                                                              : SHARE_WITH_WAITERS);
    errand->question->reply = *reply;
}

static void run_errands(struct kube_access *access, const struct list *errands)
{
    struct kube_call *calls = arena_array(errands->count, sizeof *calls);
    struct kube_reply *replies = arena_array(errands->count, sizeof *replies);
    list_each (struct errand, errand, errands) {
        struct kube_call *call = &calls[errand_index];
        *call = call_for(&errand->question->lookup);
        call->deadline = deadline_for(access, &errand->question->lookup);
        call->waiting = &access->waiting;
        errand->call = call;
        errand->reply = &replies[errand_index];
    }
    kube_call_all(access->client, calls, errands->count, replies);
    list_each (struct errand, errand, errands)
        finish(errand);
}

static struct cache_hold *hold_for(struct kube_access *access, const struct lookup *lookup,
                                   bool patient)
{
    return kube_cache_hold(access->cache,
                           &(struct cache_request){ key_of(lookup), lookup->refresh,
                                                    patient ? deadline_for(access, lookup) : 0,
                                                    &access->waiting });
}

static struct cluster_reply too_late(const struct lookup *lookup)
{
    const struct kube_call call = call_for(lookup);
    return (struct cluster_reply){ CLUSTER_FAILED, .cause = kube_cause(&call, KUBE_TOO_LATE) };
}

/* Among other calls, one more takes no time, so another request's read is not waited for: that one
 * ends only with its own slowest call. */
static void answer_all(void *context, const struct list *questions)
{
    struct kube_access *access = context;
    bool patient = questions->count == 1;
    struct list errands = { 0 };
    list_each (struct question, question, questions) {
        const struct lookup *lookup = &question->lookup;
        struct cache_hold *hold = lookup->shared ? hold_for(access, lookup, patient) : NULL;
        if (hold && hold->answer)
            question->reply = *(const struct cluster_reply *)hold->answer;
        else if (hold && !hold->reading && patient)
            question->reply = too_late(lookup);
        else
            list_add(&errands, arena_of(struct errand, question,
                                        .hold = hold && hold->reading ? hold : NULL));
    }
    run_errands(access, &errands);
}

struct cluster kube_cluster(struct kube_access *access)
{
    return (struct cluster){ access, .answer_all = answer_all, .unsent = &access->unsent };
}
