#include "admission/wire.h"
#include "base/tree.h"
#include "policy/policy.h"

#include <openssl/evp.h>
#include <string.h>

enum {
    LONGEST_REFUSAL = 8000,
    /* Past 4096 characters of warnings, the API server cuts every one of them short. */
    LONGEST_WARNINGS = 3800,
};

const char *refusal_message(const struct faults *faults)
{
    const struct list *refusals = &faults->refusals;
    if (refusals->count == 1)
        return ((const struct fault *)refusals->items[0])->text;
    struct buffer message = { 0 };
    buffer_format(&message, "%zu faults:", refusals->count);
    list_each (const struct fault, fault, refusals) {
        if (message.length + strlen(fault->text) > LONGEST_REFUSAL) {
            buffer_format(&message, "\n  ... and %zu more, left out",
                          refusals->count - fault_index);
            break;
        }
        buffer_format(&message, "\n  - %s", fault->text);
    }
    return message.bytes;
}

static json_t *warnings_of(const struct faults *faults)
{
    json_t *warnings = faults->warnings.count ? json_array() : NULL;
    size_t length = 0;
    list_each (const struct fault, fault, &faults->warnings) {
        length += strlen(fault->text);
        if (length > LONGEST_WARNINGS) {
            json_array_append_new(warnings, json_sprintf("... and %zu more warnings, left out",
                                                         faults->warnings.count - fault_index));
            break;
        }
        json_array_append_new(warnings, json_string(fault->text));
    }
    return warnings;
}

static json_t *audit_annotations(const struct list *policies)
{
    struct buffer titles = { 0 };
    list_each (const struct policy, policy, policies) {
        buffer_add(&titles, policy_index ? ", " : "");
        buffer_add(&titles, policy->title);
    }
    return policies->count ? json_pack("{s:s}", "policies", titles.bytes) : NULL;
}

static void add_patch(json_t *response, struct decision *decision)
{
    const char *patch = tree_dump_within(decision->patch, 0, REVIEW_MAX_PATCH_BYTES);
    if (!patch) {
        refuse(&decision->faults,
               "the changes come to more than %zu MiB, which Kubernetes cannot store",
               REVIEW_MAX_PATCH_BYTES / 1024 / 1024);
        decision->patch = NULL;
        return;
    }
    size_t length = strlen(patch);
    unsigned char *encoded = arena_alloc(length / 3 * 4 + 5);
    EVP_EncodeBlock(encoded, (const unsigned char *)patch, (int)length);
    json_object_set_new(response, "patchType", json_string("JSONPatch"));
    json_object_set_new(response, "patch", json_string_nocheck((const char *)encoded));
}

struct span answer_write(const char *uid, struct decision *decision)
{
    json_t *response = json_pack("{s:s}", "uid", uid);
    if (decision->patch)
        add_patch(response, decision);
    bool refused = faults_refuse(&decision->faults);
    tree_put(response, KEYS("allowed"), json_boolean(!refused));
    /* With the reason Invalid, kubectl would drop the message. */
    if (refused)
        tree_put(response, KEYS("status"),
                 json_pack("{s:i, s:s, s:s}", "code", 403, "reason", "Forbidden", "message",
                           refusal_message(&decision->faults)));
    tree_put(response, KEYS("warnings"), warnings_of(&decision->faults));
    tree_put(response, KEYS("auditAnnotations"), audit_annotations(&decision->policies));
    const char *text = tree_dump(json_pack("{s:s, s:s, s:O}", "apiVersion", "admission.k8s.io/v1",
                                           "kind", "AdmissionReview", "response", response));
    return (struct span){ text, strlen(text) };
}
