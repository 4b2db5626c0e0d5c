#include "support/testbed.h"

#include "json/tree.h"
#include "policy/match.h"
#include "workload/stand_in.h"
#include "yaml/yaml.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *testbed_label;

void violated(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\n%s\n", testbed_label ? testbed_label : "");
    abort();
}

struct span span_of(const char *text)
{
    return (struct span){ text, strlen(text) };
}

json_t *documents_of(struct span text)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    require(yaml_read(text, "test", &documents, &faults), "%s", refusal_message(&faults));
    json_t *values = json_array();
    list_each (const struct yaml_document, document, &documents)
        json_array_append(values, document->value);
    return values;
}

static const char *plural_of(const json_t *object)
{
    return text_format("%ss", text_lower(tree_text(object, "kind")));
}

void testbed_add(struct testbed *testbed, json_t *object)
{
    const char *name = tree_text(object, "metadata", "name");
    if (name && tree_text(object, "kind"))
        tree_put(testbed->objects, KEYS(plural_of(object), name), object);
}

struct testbed *testbed_new(json_t *policies, json_t *objects, struct faults *faults)
{
    struct list documents = { 0 };
    array_each (value, policies) {
        struct yaml_document *document = arena_make(struct yaml_document);
        *document = (struct yaml_document){ value, "policies" };
        list_add(&documents, document);
    }
    struct list loaded = { 0 };
    policies_read(&documents, &loaded, faults);

    struct testbed *testbed = arena_make(struct testbed);
    testbed->policies = policy_set_new(&loaded);
    testbed->objects = json_object();
    testbed_add(testbed, json_pack("{s:s, s:{s:s, s:{s:s}}}", "kind", "Namespace", "metadata",
                                   "name", TESTBED_NAMESPACE, "labels", "tier", "gpu"));
    array_each (object, objects)
        testbed_add(testbed, object);
    return testbed;
}

json_t *testbed_store(struct testbed *testbed, json_t *job)
{
    json_t *stored = tree_draft(job);
    if (!tree_text(job, "metadata", "name"))
        tree_put(stored, KEYS("metadata", "name"), json_string("generated"));
    if (!tree_text(job, "metadata", "namespace"))
        tree_put(stored, KEYS("metadata", "namespace"), json_string(TESTBED_NAMESPACE));
    tree_put(stored, KEYS("metadata", "uid"), json_string("uid-of-the-job"));
    testbed_add(testbed, stored);
    return stored;
}

static json_t *runtime_of(const struct testbed *testbed, const json_t *job)
{
    const json_t *reference = tree_get(job, "spec", "runtimeRef");
    return tree_get(testbed->objects,
                    tree_text(reference, "kind") ? plural_of(reference) : "clustertrainingruntimes",
                    tree_text(reference, "name"));
}

json_t *testbed_pods(struct testbed *testbed, json_t *job, int64_t most_per_role)
{
    const struct kind *kind = kind_find(tree_text(job, "apiVersion"), tree_text(job, "kind"));
    json_t *runtime = kind->runtimes ? runtime_of(testbed, job) : NULL;
    struct job read;
    struct faults faults = { 0 };
    require(job_read(&read, kind, job, runtime, TESTBED_NAMESPACE, &faults), "%s",
            refusal_message(&faults));
    json_t *pods = json_array();
    json_t *owners = json_array();
    list_each (const struct role, role, &read.roles) {
        for (int64_t i = 0; i < role->groups * role->indexes && i < most_per_role; i++) {
            const struct pod_place place = { &read, role, i / role->indexes, i % role->indexes };
            json_array_append(pods, stand_in_pod(&place, owners));
        }
    }
    array_each (owner, owners)
        testbed_add(testbed, owner);
    return pods;
}

static json_t *group_and_version(const json_t *object, const char *key, const char *name)
{
    const char *both = tree_text(object, "apiVersion");
    const char *slash = strchr(both, '/');
    return json_pack("{s:s%, s:s, s:s}", "group", both, (size_t)(slash ? slash - both : 0),
                     "version", slash ? slash + 1 : both, key, name);
}

json_t *review_for(json_t *object, json_t *old)
{
    const char *namespace = tree_text(object, "metadata", "namespace");
    json_t *request =
        json_pack("{s:s, s:s, s:o, s:o, s:s*, s:s, s:{s:s}, s:O, s:O?, s:b}", "uid", "test",
                  "operation", old ? "UPDATE" : "CREATE", "kind",
                  group_and_version(object, "kind", tree_text(object, "kind")), "resource",
                  group_and_version(object, "resource", plural_of(object)), "name",
                  tree_text(object, "metadata", "name"), "namespace",
                  namespace ? namespace : TESTBED_NAMESPACE, "userInfo", "username", "author",
                  "object", object, "oldObject", old, "dryRun", false);
    return json_pack("{s:s, s:s, s:o}", "apiVersion", "admission.k8s.io/v1", "kind",
                     "AdmissionReview", "request", request);
}

static json_t *scale_of(const json_t *job, int64_t replicas)
{
    return json_pack("{s:s, s:s, s:{s:s}, s:{s:I}}", "apiVersion", "autoscaling/v1", "kind",
                     "Scale", "metadata", "name", tree_text(job, "metadata", "name"), "spec",
                     "replicas", (json_int_t)replicas);
}

json_t *review_for_scale(const json_t *job, int64_t from, int64_t to)
{
    json_t *review = review_for(scale_of(job, to), scale_of(job, from));
    tree_put(review, KEYS("request", "resource"),
             group_and_version(job, "resource", plural_of(job)));
    tree_put(review, KEYS("request", "subResource"), json_string("scale"));
    return review;
}

static const struct cluster_reply no_reply = { CLUSTER_FAILED, .cause = "connection refused" };

static struct cluster_reply get(const struct testbed *testbed, const struct lookup *lookup)
{
    require(lookup->api_version && lookup->plural && lookup->name, "a lookup is incomplete");
    json_t *object = tree_get(testbed->objects, lookup->plural, lookup->name);
    if (!object || (lookup->uid && !text_equal(lookup->uid, tree_text(object, "metadata", "uid"))))
        return (struct cluster_reply){ .status = CLUSTER_MISSING };
    return (struct cluster_reply){ CLUSTER_OK, .object = json_deep_copy(object) };
}

/* A selector is ignored: whoever lists claims tells them apart by their labels anyway. */
static struct cluster_reply list(const struct testbed *testbed, const struct lookup *lookup)
{
    json_t *found = json_array();
    const char *name = NULL;
    json_t *object = NULL;
    json_object_foreach (tree_get(testbed->objects, lookup->plural), name, object)
        json_array_append_new(found, json_deep_copy(object));
    return (struct cluster_reply){ CLUSTER_OK, .object = found };
}

static struct cluster_reply create_claim(struct testbed *testbed, json_t *claim, bool dry_run)
{
    const char *name = tree_text(claim, "metadata", "name");
    require(name, "a claim has no name: %s", tree_dump(claim));
    if (tree_get(testbed->objects, "persistentvolumeclaims", name))
        return (struct cluster_reply){ .status = CLUSTER_EXISTS };
    if (!dry_run) {
        testbed->claim_length = 0;
        testbed->claim_length = json_dumpb(claim, testbed->claim, sizeof testbed->claim, 0);
    }
    return (struct cluster_reply){ .status = CLUSTER_OK };
}

/* Nobody has any rights here. */
static struct cluster_reply answer(void *context, const struct lookup *lookup)
{
    struct testbed *testbed = context;
    if (text_equal(lookup->plural, "subjectaccessreviews"))
        return (struct cluster_reply){ .status = CLUSTER_OK };
    if (testbed->unreachable)
        return no_reply;
    if (lookup->verb == ASK_CREATE)
        return create_claim(testbed, lookup->body, lookup->dry_run);
    return lookup->verb == ASK_LIST ? list(testbed, lookup) : get(testbed, lookup);
}

void testbed_exchange(struct testbed *testbed, enum endpoint endpoint, struct span body,
                      struct exchange *exchange)
{
    const struct cluster cluster = { testbed, answer };
    const char *const *controllers = KEYS(TESTBED_CONTROLLER);
    review_answer(&(struct admission){ testbed->policies, &cluster, controllers,
                                       KEYS(TESTBED_MIRROR), .pod_check = "off",
                                       .now = TESTBED_NOW },
                  endpoint, body, NULL, exchange);
}

struct outcome testbed_answer(struct testbed *testbed, enum endpoint endpoint, struct span body)
{
    struct exchange exchange;
    testbed->claim_length = 0;
    clock_t start = clock();
    testbed_exchange(testbed, endpoint, body, &exchange);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    struct outcome outcome = outcome_of(endpoint, body, &exchange);
    outcome.cpu_seconds = seconds;
    if (testbed->claim_length > 0 && testbed->claim_length <= sizeof testbed->claim)
        testbed_add(testbed, json_loadb(testbed->claim, testbed->claim_length, 0, NULL));
    return outcome;
}

struct outcome testbed_send(struct testbed *testbed, enum endpoint endpoint, const json_t *review)
{
    return testbed_answer(testbed, endpoint, span_of(tree_dump(review)));
}
