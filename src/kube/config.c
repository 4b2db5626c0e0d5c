#include "kube/config.h"

#include "kube/client.h"
#include "sys/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ACCOUNT_FOLDER "/var/run/secrets/kubernetes.io/serviceaccount"

enum { LONGEST_TOKEN = 64 * 1024 };

static const char *setting(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value && *value ? value : fallback;
}

bool kube_in_cluster(void)
{
    return setting("KUBERNETES_SERVICE_HOST", NULL) != NULL;
}

bool kube_config_in_cluster(struct kube_config *config, struct faults *faults)
{
    const char *host = setting("KUBERNETES_SERVICE_HOST", NULL);
    const char *port = setting("KUBERNETES_SERVICE_PORT", NULL);
    if (!host || !port) {
        refuse(faults, "KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must both be set");
        return false;
    }
    const char *folder = setting("TRAINHOOK_SERVICE_ACCOUNT_DIR", ACCOUNT_FOLDER);
    config->url = strchr(host, ':') ? text_format("https://[%s]:%s", host, port)
                                    : text_format("https://%s:%s", host, port);
    /* Proxy variables that get injected into Pods are meant for traffic that leaves the cluster. */
    config->proxy = "";
    config->authority.file = text_format("%s/ca.crt", folder);
    config->token.file = text_format("%s/token", folder);
    return true;
}

/* Anything else could end the header that the token goes in. */
static bool is_one_word(const char *text)
{
    while (isgraph((unsigned char)*text))
        text++;
    return *text == '\0';
}

const char *kube_config_token(const struct kube_config *config, const char **token)
{
    *token = NULL;
    const char *file = config->token.file;
    struct span content = { .bytes = config->token.text };
    int error = file ? file_contents(file, LONGEST_TOKEN, &content) : 0;
    if (error)
        return text_format("cannot read the token in %s: %s", file, strerror(error));
    if (!content.bytes)
        return NULL;
    struct list lines = text_split(content.bytes, "\n");
    if (lines.count != 1 || !is_one_word(lines.items[0]))
        return text_format("the token in %s must be one word", file ? file : "the kubeconfig");
    *token = lines.items[0];
    return NULL;
}
