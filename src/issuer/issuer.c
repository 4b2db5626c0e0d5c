#include "issuer/issuer.h"

#include "base/arena.h"
#include "base/base64.h"
#include "issuer/renewal.h"
#include "json/tree.h"
#include "kube/call.h"
#include "sys/worker.h"

#include <stdlib.h>
#include <string.h>

enum { CALL_TIMEOUT = 10000, CONFIGURATIONS = 2 };

static const char *const configuration_plurals[CONFIGURATIONS] = {
    "mutatingwebhookconfigurations",
    "validatingwebhookconfigurations",
};

struct issuer {
    struct issuer_options options;
    struct worker worker;
    atomic_uint_least64_t issued, bundle_updates;
    _Atomic(const char *) missing_host;
    /* From malloc, or NULL: the data of the Secret as last seen, and the leaf last installed. */
    char *known_data, *installed;
    /* When known_data's bundle was first seen in both configurations, or 0. */
    int64_t trusted_since;
};

/* One look at the Secret and the configurations, with the writes that it calls for. */
struct round {
    struct issuer *issuer;
    const char *failure; /* the first */
    bool lost_race;
};

/* An object as read: NULL if it is missing or could not be read. */
struct stored {
    struct kube_resource resource;
    json_t *object;
    bool missing;
};

static void note_failure(struct round *round, const char *cause)
{
    if (!round->failure)
        round->failure = cause;
}

/* Every write carries the resourceVersion that was read, so of two replicas one loses. */
static void call_on(struct round *round, enum kube_verb verb, struct stored *stored)
{
    const struct kube_call call = {
        .verb = verb,
        .resource = stored->resource,
        .query = verb == VERB_GET ? NULL : "fieldManager=trainhook",
        .body = verb == VERB_GET ? NULL : stored->object,
        .deadline = clock_now() + CALL_TIMEOUT,
        .stop = &round->issuer->worker.stop,
    };
    struct kube_reply reply = kube_call(round->issuer->options.client, &call);
    stored->object = kube_reply_object(&call, &reply);
    stored->missing = verb == VERB_GET && reply.status == HTTP_NOT_FOUND;
    if (reply.status == HTTP_CONFLICT)
        round->lost_race = true;
    else if (reply.cause && !stored->missing)
        note_failure(round, reply.cause);
}

static struct stored fetch(struct round *round, struct kube_resource resource)
{
    struct stored stored = { .resource = resource };
    call_on(round, VERB_GET, &stored);
    return stored;
}

/* Returns whether `text` is news. */
static bool remember(char **memory, const char *text)
{
    if (text_equal(*memory, text))
        return false;
    free(*memory);
    *memory = strdup(text);
    return true;
}

static void take_note_of(struct issuer *issuer, const json_t *secret)
{
    if (remember(&issuer->known_data, tree_dump_sorted(tree_get(secret, "data"))))
        issuer->trusted_since = 0;
}

/* It starts from what this replica last saw, so that deleting the Secret causes no outage. */
static json_t *new_secret(const struct issuer *issuer)
{
    json_t *data = issuer->known_data ? json_loads(issuer->known_data, 0, NULL) : NULL;
    return json_pack("{s:s, s:s, s:{s:s, s:{s:s}}, s:s, s:o*}", "apiVersion", "v1", "kind",
                     "Secret", "metadata", "name", issuer->options.secret, "labels",
                     "app.kubernetes.io/managed-by", "trainhook", "type", "kubernetes.io/tls",
                     "data", data);
}

static const char *bundles_of(const struct stored *configurations)
{
    struct buffer bundles = { 0 };
    for (size_t i = 0; i < CONFIGURATIONS; i++) {
        array_each (webhook, tree_get(configurations[i].object, "webhooks")) {
            const char *bundle = base64_decode(tree_text(webhook, "clientConfig", "caBundle"));
            if (bundle)
                buffer_format(&bundles, "%s\n", bundle);
        }
    }
    return buffer_text(&bundles);
}

static void advance_secret(struct round *round, struct stored *secret,
                           const struct stored *configurations, bool trusted)
{
    struct issuer *issuer = round->issuer;
    bool create = secret->missing;
    if (create)
        secret->object = new_secret(issuer);
    const struct renewal_facts facts = {
        .hosts = &issuer->options.hosts,
        .lifetime = issuer->options.lifetime,
        .now = time(NULL),
        .settled = trusted ? clock_now() - issuer->trusted_since : 0,
        .forced = create,
        .trusted = bundles_of(configurations),
    };
    struct faults faults = { 0 };
    struct keyring keyring = keyring_read(secret->object);
    struct renewal_step step = renewal_advance(&keyring, &facts, &faults);
    list_each (const struct fault, fault, &faults.refusals)
        note_failure(round, fault->text);
    if (!step.summary && !create)
        return;
    keyring_write(&keyring, secret->object);
    call_on(round, create ? VERB_CREATE : VERB_UPDATE, secret);
    if (!secret->object)
        return;
    take_note_of(issuer, secret->object);
    issuer->issued += step.issued;
    worker_log(&issuer->worker, LOG_INFO, "Secret %s/%s: %s", issuer->options.namespace,
               issuer->options.secret, step.summary ? step.summary : "restored it");
}

static bool has_bundle(const json_t *configuration, const char *encoded)
{
    array_each (webhook, tree_get(configuration, "webhooks"))
        if (!text_equal(tree_text(webhook, "clientConfig", "caBundle"), encoded))
            return false;
    return true;
}

/* A configuration that does not exist calls nobody, so it need not hold a renewal up. */
static bool all_trust(const struct stored *configurations, const json_t *secret)
{
    for (size_t i = 0; i < CONFIGURATIONS; i++) {
        const struct stored *one = &configurations[i];
        if (!one->missing &&
            !(one->object && has_bundle(one->object, tree_text(secret, "data", "ca.crt"))))
            return false;
    }
    return true;
}

static void set_bundle(struct round *round, struct stored *configuration, json_t *encoded)
{
    const struct kube_resource *resource = &configuration->resource;
    if (configuration->missing)
        note_failure(round, text_format("cannot set a caBundle: there is no %s \"%s\"",
                                        resource->plural, resource->name));
    if (!configuration->object || has_bundle(configuration->object, json_string_value(encoded)))
        return;
    array_each (webhook, tree_get(configuration->object, "webhooks"))
        tree_put(webhook, KEYS("clientConfig", "caBundle"), encoded);
    call_on(round, VERB_UPDATE, configuration);
    if (!configuration->object)
        return;
    round->issuer->bundle_updates++;
    worker_log(&round->issuer->worker, LOG_INFO, "set the caBundle of %s \"%s\"", resource->plural,
               resource->name);
}

static void install(struct round *round, const struct keyring *keyring)
{
    struct issuer *issuer = round->issuer;
    if (text_equal(issuer->installed, keyring->leaf))
        return;
    if (!tls_take_issued(issuer->options.tls, keyring->leaf, keyring->key)) {
        note_failure(round, "the certificate in the Secret could not be put to use");
        return;
    }
    const char *missing = certificate_missing_host(keyring->leaf, &issuer->options.hosts);
    issuer->missing_host = missing;
    remember(&issuer->installed, keyring->leaf);
    if (missing)
        worker_log(&issuer->worker, LOG_INFO, "not ready until the certificate names %s", missing);
}

/* Starts or stops the clock that renewals wait on. */
static bool observe_trust(struct issuer *issuer, const struct stored *configurations,
                          const json_t *secret)
{
    if (secret)
        take_note_of(issuer, secret);
    bool trusted = secret && all_trust(configurations, secret);
    if (!trusted)
        issuer->trusted_since = 0;
    else if (!issuer->trusted_since)
        issuer->trusted_since = clock_now();
    return trusted;
}

static void reconcile(struct round *round)
{
    struct issuer *issuer = round->issuer;
    const struct issuer_options *options = &issuer->options;
    /* These before the Secret: a write to them then never puts back an older bundle. */
    struct stored configurations[CONFIGURATIONS];
    for (size_t i = 0; i < CONFIGURATIONS; i++)
        configurations[i] = fetch(round, (struct kube_resource){ "admissionregistration.k8s.io/v1",
                                                                 configuration_plurals[i], NULL,
                                                                 .name = options->configuration });
    struct stored secret = fetch(round, (struct kube_resource){ "v1", "secrets", options->namespace,
                                                                .name = options->secret });
    if (!secret.object && !secret.missing)
        return;
    advance_secret(round, &secret, configurations,
                   observe_trust(issuer, configurations, secret.object));

    struct keyring keyring = keyring_read(secret.object);
    if (keyring_flaw(&keyring, time(NULL)))
        return;
    for (size_t i = 0; i < CONFIGURATIONS; i++)
        set_bundle(round, &configurations[i], tree_get(secret.object, "data", "ca.crt"));
    if (!round->lost_race)
        install(round, &keyring);
}

static int do_round(void *context)
{
    struct issuer *issuer = context;
    struct round round = { .issuer = issuer };
    reconcile(&round);
    int interval = renewal_interval(issuer->options.lifetime);
    if (round.failure) {
        int pause = worker_failed(&issuer->worker, round.failure);
        return pause < interval ? pause : interval;
    }
    worker_succeeded(&issuer->worker);
    return round.lost_race ? renewal_interval(ISSUER_SHORTEST_LIFETIME) : interval;
}

struct issuer *issuer_start(const struct issuer_options *options)
{
    struct issuer *issuer = arena_make(struct issuer);
    issuer->options = *options;
    issuer->missing_host = options->hosts.items[0];
    issuer->worker =
        (struct worker){ "keeping the certificate", do_round, issuer, .event = "issuer" };
    return worker_start(&issuer->worker) ? issuer : NULL;
}

void issuer_stop(struct issuer *issuer)
{
    if (!issuer)
        return;
    worker_stop(&issuer->worker);
    free(issuer->known_data);
    free(issuer->installed);
}

const char *issuer_missing_host(const struct issuer *issuer)
{
    return issuer->missing_host;
}

struct issuer_counts issuer_counts(const struct issuer *issuer)
{
    return (struct issuer_counts){ issuer->issued, issuer->bundle_updates,
                                   issuer->worker.failures };
}
