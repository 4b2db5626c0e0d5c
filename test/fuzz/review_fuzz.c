/* The whole review path. The input is sent as it is. Its members "policies" and "cluster", which
 * trainhook passes over, fill the testbed; "unreachable" makes every API call fail. */
#include "fuzz/target.h"

static void require_settled(struct testbed *testbed, json_t *review, json_t *object)
{
    tree_put(review, KEYS("request", "object"), object);
    struct outcome again = testbed_send(testbed, ENDPOINT_MUTATE, review);
    require(!again.refusal, "a second pass refuses: %s", again.refusal);
    require(!again.patch, "a second pass patches: %s", tree_dump(again.patch));
    testbed_send(testbed, ENDPOINT_VALIDATE, review);
}

void fuzz(struct span input)
{
    json_t *review = json_loadb(input.bytes, input.length, JSON_ALLOW_NUL, NULL);
    struct testbed *testbed = testbed_new(tree_get(review, "policies"), tree_get(review, "cluster"),
                                          &(struct faults){ 0 });
    testbed->unreachable = tree_is_true(review, "unreachable");
    struct outcome first = testbed_answer(testbed, ENDPOINT_MUTATE, input);
    if (first.patch && review) {
        json_object_del(review, "policies");
        json_object_del(review, "cluster");
        require_settled(testbed, review, first.object);
    }
    if (first.status == 200)
        testbed_answer(testbed, ENDPOINT_VALIDATE, input);
}
