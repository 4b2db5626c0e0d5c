#include "base/arena.h"
#include "base/syntax.h"
#include "certs/certificates.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "issuer/issuer.h"
#include "server/server.h"
#include "sys/duration.h"
#include "sys/files.h"
#include "workload/kueue.h"

#include <string.h>

/* The options, and the flags that are still text. */
struct arguments {
    struct server_options options;
    const char *listen, *metrics_listen, *shutdown_delay, *cert_lifetime;
    struct list controller_users, extra_controller_users, mirror_users;
};

/* Each of these reads some of the arguments, and returns what is wrong with them or NULL. */
typedef const char *reading(struct arguments *given);

static const char *read_address(const char *flag, const char *text, struct address *address)
{
    if (address_parse(text, address))
        return NULL;
    return text_format("%s: \"%s\" is not HOST:PORT, [IPV6]:PORT or :PORT", flag, text);
}

static const char *read_addresses(struct arguments *given)
{
    const char *wrong = read_address("--listen", given->listen, &given->options.listen);
    if (wrong || !given->metrics_listen)
        return wrong;
    struct address *address = arena_make(struct address);
    given->options.metrics_listen = address;
    return read_address("--metrics-listen", given->metrics_listen, address);
}

static const char *read_durations(struct arguments *given)
{
    struct server_options *options = &given->options;
    options->shutdown_delay = duration_parse(given->shutdown_delay);
    if (options->shutdown_delay < 0)
        return text_format("--shutdown-delay: \"%s\" is not a duration such as 5s or 500ms",
                           given->shutdown_delay);
    options->cert_lifetime = given->cert_lifetime ? duration_parse(given->cert_lifetime) / 1000
                                                  : ISSUER_DEFAULT_LIFETIME;
    if (options->cert_lifetime < ISSUER_SHORTEST_LIFETIME ||
        options->cert_lifetime > ISSUER_LONGEST_LIFETIME)
        return text_format("--cert-lifetime: \"%s\" is not a duration from %ds to %dd",
                           given->cert_lifetime, (int)ISSUER_SHORTEST_LIFETIME,
                           (int)(ISSUER_LONGEST_LIFETIME / (24 * 3600)));
    return NULL;
}

/* Each of `texts` has names between commas. The result ends with NULL. */
static const char *const *users_of(const struct list *texts)
{
    struct list users = { 0 };
    list_each (const char, text, texts) {
        struct list named = text_split(text, ",");
        list_add_all(&users, &named);
    }
    const char **terminated = arena_array(users.count + 1, sizeof *terminated);
    list_each (const char, user, &users)
        terminated[user_index] = user;
    return terminated;
}

static const char *read_users(struct arguments *given)
{
    if (given->controller_users.count == 0)
        given->controller_users = stock_controllers();
    list_add_all(&given->controller_users, &given->extra_controller_users);
    given->options.controller_users = users_of(&given->controller_users);
    if (given->mirror_users.count == 0)
        list_add(&given->mirror_users, STOCK_MIRROR_USER);
    given->options.mirror_users = users_of(&given->mirror_users);
    return NULL;
}

static const char *read_names(struct arguments *given)
{
    struct server_options *options = &given->options;
    if (!is_dns_label(options->namespace))
        return text_format("--namespace: \"%s\" is not a namespace's name", options->namespace);
    if (!is_dns_subdomain(options->cert_secret))
        return text_format("--cert-secret: \"%s\" is not an object's name", options->cert_secret);
    if (!is_dns_subdomain(options->webhook_configuration))
        return text_format("--webhook-configuration: \"%s\" is not an object's name",
                           options->webhook_configuration);
    return NULL;
}

static const char *read_own_certificate(struct arguments *given)
{
    struct server_options *options = &given->options;
    list_each (const char, host, &options->cert_hosts)
        if (!certificate_host_valid(host))
            return text_format("--cert-host: \"%s\" is not a DNS name or an IP address", host);
    if (options->tls.certificate && (options->cert_hosts.count > 0 || given->cert_lifetime))
        return text_format("%s is for the certificate that trainhook makes, and cannot go with "
                           "--tls-cert",
                           given->cert_lifetime ? "--cert-lifetime" : "--cert-host");
    if (options->cert_hosts.count == 0)
        list_add(&options->cert_hosts, text_format("trainhook.%s.svc", options->namespace));
    return NULL;
}

/* `path` may be NULL. */
static const char *check_reloaded(const char *flag, const char *path)
{
    if (text_equal(path, ""))
        return text_format("%s needs a value", flag);
    if (path && file_is_stream(path))
        return text_format("%s: %s cannot be read again at a reload; give a file", flag, path);
    return NULL;
}

static const char *check_paths(struct arguments *given)
{
    const struct server_options *options = &given->options;
    const char *wrong = check_reloaded("--tls-cert", options->tls.certificate);
    wrong = wrong ? wrong : check_reloaded("--tls-key", options->tls.key);
    wrong = wrong ? wrong : check_reloaded("--client-ca", options->tls.client_ca);
    list_each (const char, path, &options->policy_paths)
        wrong = wrong ? wrong : check_reloaded("--policies", path);
    return text_equal(options->kubeconfig, "") ? "--kubeconfig needs a value" : wrong;
}

static const char *check_sources(struct arguments *given)
{
    const struct server_options *options = &given->options;
    bool alone = !options->kubeconfig && !kube_in_cluster();
    if (!options->tls.certificate != !options->tls.key)
        return "--tls-cert and --tls-key go together";
    if (alone && !options->tls.certificate)
        return "give --tls-cert and --tls-key (\"trainhook certs\" makes them), or --kubeconfig to "
               "keep a certificate in the cluster";
    if (alone && options->watch_policies)
        return "--watch-policies needs --kubeconfig outside a cluster";
    return NULL;
}

static const struct flag *flags_for(struct arguments *given)
{
    struct server_options *options = &given->options;
    const struct flag flags[] = {
        { "listen", 0, "HOST:PORT", "serve HTTPS here; port 0 picks a free one (default :8443)",
          .text = &given->listen },
        { "metrics-listen", 0, "HOST:PORT", "serve probes and metrics here too, over plain HTTP",
          .text = &given->metrics_listen },
        { "tls-cert", 0, "FILE", "the certificate chain; without it, trainhook makes its own",
          .text = &options->tls.certificate },
        { "tls-key", 0, "FILE", "its private key", .text = &options->tls.key },
        { "client-ca", 0, "FILE", "require of callers a certificate that one of these CAs signed",
          .text = &options->tls.client_ca },
        { "policies", 0, "PATH", "load policies from this file or folder; repeats",
          .list = &options->policy_paths },
        { "watch-policies", .help = "follow the cluster's policies",
          .on = &options->watch_policies },
        { "kubeconfig", 0, "FILE", "reach the API server with this, not the Pod's service account",
          .text = &options->kubeconfig },
        JOBS_FLAG(&options->jobs),
        { "pod-check", 0, "MODE",
          "for a job whose Pods a dry run rejects: deny (default), warn or off",
          .text = &options->pod_check, .choices = pod_check_choices },
        { "controller-users", 0, "USERS",
          "who is a controller whatever their rights, in place of the stock accounts",
          .list = &given->controller_users },
        { "extra-controller-users", 0, "USERS",
          "the same, beside those; both take commas, and repeat",
          .list = &given->extra_controller_users },
        { "mirror-users", 0, "USERS",
          "who sends MultiKueue's copies (default kueue-system's multikueue-sa)",
          .list = &given->mirror_users },
        { "shutdown-delay", 0, "DURATION", "go on accepting this long after SIGTERM (default 5s)",
          .text = &given->shutdown_delay },
        { "namespace", 0, "NAME", "where its own certificate is kept (default trainhook-system)",
          .text = &options->namespace },
        { "cert-secret", 0, "NAME", "the Secret that holds it (default trainhook-tls)",
          .text = &options->cert_secret },
        { "cert-host", 0, "NAME", "a host that it names; repeats (default trainhook.NAMESPACE.svc)",
          .list = &options->cert_hosts },
        { "cert-lifetime", 0, "DURATION", "how long it is valid (default 90d)",
          .text = &given->cert_lifetime },
        { "webhook-configuration", 0, "NAME",
          "the two configurations that get its CA (default trainhook)",
          .text = &options->webhook_configuration },
        { 0 },
    };
    return memcpy(arena_alloc(sizeof flags), flags, sizeof flags);
}

int command_serve(int argc, char **argv)
{
    static reading *const readings[] = { read_addresses, read_durations,       read_users,
                                         read_names,     read_own_certificate, check_paths,
                                         check_sources };
    struct arguments given = { .listen = ":8443",
                               .shutdown_delay = "5s",
                               .options = { .namespace = "trainhook-system",
                                            .cert_secret = "trainhook-tls",
                                            .webhook_configuration = "trainhook" } };
    const struct usage usage = {
        .command = "serve",
        .synopsis = "[FLAG]...",
        .summary = "Answers admission reviews at /mutate and /validate until SIGTERM or SIGINT.\n"
                   "Certificate and policy files are loaded again when they change, and on SIGHUP.",
        .flags = flags_for(&given),
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        const char *wrong = readings[i](&given);
        if (wrong)
            return usage_error(&usage, "%s", wrong);
    }
    struct faults faults = { 0 };
    server_run(&given.options, &faults);
    return faults_report(&faults);
}
