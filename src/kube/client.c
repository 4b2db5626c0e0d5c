#include "kube/connection.h"

#include <stdlib.h>
#include <string.h>

/* What all the long answers in flight may hold together. */
#define ANSWER_BUDGET ((size_t)32 * 1024 * 1024)

static const char *const outcome_names[KUBE_OUTCOMES] = {
    [KUBE_ANSWERED] = "answered",   [KUBE_DENIED] = "denied",
    [KUBE_THROTTLED] = "throttled", [KUBE_SERVER_ERROR] = "server_error",
    [KUBE_TIMED_OUT] = "timeout",   [KUBE_BROKEN] = "broken",
};

/* Finds at the start what would otherwise fail every call. */
static bool is_usable(const struct kube_config *config, struct faults *faults)
{
    const char *token = NULL;
    const char *cause = kube_config_token(config, &token);
    if (cause)
        refuse(faults, "%s", cause);
    return !cause;
}

/* Makes a struct kube_config live in the current arena alone. */
static void copy_config(void *context)
{
    struct kube_config *config = context;
    const char **texts[] = {
        &config->url,
        &config->connect_to,
        &config->host,
        &config->proxy,
        &config->authority.text,
        &config->authority.file,
        &config->token.text,
        &config->token.file,
        &config->certificate.text,
        &config->certificate.file,
        &config->key.text,
        &config->key.file,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (*texts[i])
            *texts[i] = text_copy(*texts[i], strlen(*texts[i]));
}

static struct kube_client *client_for(const struct kube_config *config)
{
    struct kube_client *client = calloc(1, sizeof *client);
    if (!client || curl_global_init(CURL_GLOBAL_DEFAULT)) {
        free(client);
        return NULL;
    }
    client->config = *config;
    client->answers.limit = ANSWER_BUDGET;
    client->arena = arena_new(SIZE_MAX, NULL);
    client->pool = pool_new();
    if (client->arena && client->pool &&
        arena_run(client->arena, copy_config, &client->config) == ARENA_DONE)
        return client;
    kube_client_free(client);
    return NULL;
}

struct kube_client *kube_client_new(const char *kubeconfig, struct faults *faults)
{
    struct kube_config config = { 0 };
    bool read = kubeconfig ? kube_config_read(kubeconfig, &config, faults)
                           : kube_config_in_cluster(&config, faults);
    if (!read || !is_usable(&config, faults))
        return NULL;
    struct kube_client *client = client_for(&config);
    if (!client)
        refuse(faults, "cannot set up libcurl");
    return client;
}

void kube_client_free(struct kube_client *client)
{
    if (!client)
        return;
    pool_free(client->pool);
    arena_free(client->arena);
    free(client);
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
