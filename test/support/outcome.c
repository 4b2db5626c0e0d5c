/* What must hold of every answer, whatever was sent. */
#include "json/tree.h"
#include "support/apply_patch.h"
#include "support/testbed.h"

#include <openssl/evp.h>
#include <string.h>

static json_t *decoded(const char *base64)
{
    unsigned char *text = arena_alloc(strlen(base64) + 1);
    int length = EVP_DecodeBlock(text, (const unsigned char *)base64, (int)strlen(base64));
    json_t *patch = length > 0 ? json_loads((const char *)text, JSON_ALLOW_NUL, NULL) : NULL;
    require(json_array_size(patch) > 0, "the patch is no list of operations: %.500s", base64);
    return patch;
}

static json_t *patched(const json_t *object, const json_t *patch)
{
    const char *error = NULL;
    json_t *result = apply_patch(object, patch, &error);
    require(result, "the patch does not apply: %s: %.2000s", error, tree_dump(patch));
    return result;
}

/* The patch is made against what the scanner kept, and applied to all that was sent. */
static json_t *result_of(const json_t *patch, struct span body, const struct exchange *exchange)
{
    json_t *result = patched(exchange->request.object, patch);
    require(json_equal(result, exchange->decision.object),
            "the patch does not give the rendered object: %.2000s", tree_dump(patch));
    const json_t *review = json_loadb(body.bytes, body.length, JSON_ALLOW_NUL, NULL);
    return review ? patched(tree_get(review, "request", "object"), patch) : result;
}

static void read_response(struct outcome *outcome, enum endpoint endpoint, struct span body,
                          const struct exchange *exchange)
{
    const json_t *answer = json_loadb(exchange->body.bytes, exchange->body.length, 0, NULL);
    const json_t *response = tree_get(answer, "response");
    const char *text = text_copy(exchange->body.bytes, exchange->body.length);
    require(text_equal(tree_text(answer, "kind"), "AdmissionReview") &&
                text_equal(tree_text(response, "uid"), exchange->uid) &&
                json_is_boolean(tree_get(response, "allowed")),
            "the answer is no AdmissionReview: %.2000s", text);
    outcome->refusal = tree_text(response, "status", "message");
    outcome->warnings = tree_get(response, "warnings");
    require(tree_is_true(response, "allowed") ? !outcome->refusal
                                              : outcome->refusal && *outcome->refusal,
            "a refusal, and only a refusal, has a message: %.2000s", text);
    if (!tree_get(response, "patch") && !tree_get(response, "patchType"))
        return;
    require(endpoint == ENDPOINT_MUTATE && !outcome->refusal &&
                text_equal(tree_text(response, "patchType"), "JSONPatch"),
            "there must be no patch: %.2000s", text);
    outcome->patch = decoded(tree_text(response, "patch"));
    outcome->object = result_of(outcome->patch, body, exchange);
}

struct outcome outcome_of(enum endpoint endpoint, struct span body, struct exchange *exchange)
{
    struct outcome outcome = { exchange->status };
    outcome.arena_bytes = exchange->arena ? arena_size(exchange->arena) : 0;
    if (exchange->status == 200) {
        read_response(&outcome, endpoint, body, exchange);
    } else {
        outcome.refusal = text_copy(exchange->body.bytes, exchange->body.length);
        require((exchange->status == 400 || exchange->status == 503) &&
                    strcspn(outcome.refusal, "\n") + 1 == exchange->body.length,
                "status %u with %s", exchange->status, outcome.refusal);
    }
    review_release(exchange);
    return outcome;
}
