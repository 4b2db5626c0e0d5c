#include "kube/connection.h"

/* What all the long answers in flight may hold together. */
#define ANSWER_BUDGET ((size_t)32 * 1024 * 1024)

static const char *const outcome_names[KUBE_OUTCOMES] = {
    [KUBE_ANSWERED] = "answered",   [KUBE_DENIED] = "denied",
    [KUBE_THROTTLED] = "throttled", [KUBE_SERVER_ERROR] = "server_error",
    [KUBE_TIMED_OUT] = "timeout",   [KUBE_BROKEN] = "broken",
};

struct kube_client *kube_client_new(const char *kubeconfig, struct faults *faults)
{
    struct kube_client *client = arena_make(struct kube_client);
    client->answers.limit = ANSWER_BUDGET;
    client->pool = pool_new();
    if (kubeconfig ? !kube_config_read(kubeconfig, &client->config, faults)
                   : !kube_config_in_cluster(&client->config, faults))
        return NULL;
    /* Finds at the start what would otherwise fail every call. */
    const char *token = NULL;
    const char *cause = kube_config_token(&client->config, &token);
    if (!cause && curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        return client;
    refuse(faults, "%s", cause ? cause : "cannot set up libcurl");
    return NULL;
}

void kube_client_close(struct kube_client *client)
{
    if (!client)
        return;
    pool_close(client->pool);
    curl_global_cleanup();
}

const char *kube_outcome_name(enum kube_outcome outcome)
{
    return outcome_names[outcome];
}

uint64_t kube_client_count(const struct kube_client *client, enum kube_outcome outcome)
{
    return atomic_load(&client->counts[outcome]);
}
