#include "server/server.h"

#include "server/limits.h"
#include "server/main_loop.h"
#include "server/routes.h"
#include "sys/log.h"

#include <sched.h>
#include <sys/resource.h>

static unsigned core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores)
                                                           : MAX_RUNNING_REVIEWS;
}

/* Half of the descriptors stay for the API server, files and connections that are closing. */
static size_t connection_limit(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return MAX_CONNECTIONS;
    const struct rlimit raised = { files.rlim_max, files.rlim_max };
    rlim_t half = (setrlimit(RLIMIT_NOFILE, &raised) == 0 ? files.rlim_max : files.rlim_cur) / 2;
    return half < MAX_CONNECTIONS ? half : MAX_CONNECTIONS;
}

static struct server *new_server(const struct server_options *options)
{
    struct server *server = arena_make(struct server);
    server->options = options;
    memory_init(&server->memory);
    metrics_init(&server->metrics);
    gate_init(&server->gate, (struct gate_size){ .running = MAX_RUNNING_REVIEWS,
                                                 .calling = MAX_CALLING_REVIEWS,
                                                 .cores = core_count(),
                                                 .large_cores = MAX_LARGE_REVIEWS });
    return server;
}

static void open_client(struct server *server, struct faults *faults)
{
    if (!server->options->kubeconfig && !kube_in_cluster())
        return;
    server->client = kube_client_new(server->options->kubeconfig, faults);
    server->cache = kube_cache_new(&server->memory.heavy);
}

/* Everything is tried, so that one start reports every fault. */
static bool open_inputs(struct server *server, struct faults *faults)
{
    const struct server_options *options = server->options;
    policies_open(&server->policies, &options->policy_paths, options->watch_policies, faults);
    tls_open(&server->tls, options->tls, faults);
    open_client(server, faults);
    return !faults_refuse(faults);
}

static bool start_watch(struct server *server)
{
    server->watch = policy_watch_start(server->client, &server->policies);
    return server->watch != NULL;
}

static bool start_issuer(struct server *server)
{
    const struct server_options *options = server->options;
    server->issuer = issuer_start(&(struct issuer_options){
        .client = server->client,
        .namespace = options->namespace,
        .secret = options->cert_secret,
        .configuration = options->webhook_configuration,
        .hosts = options->cert_hosts,
        .lifetime = options->cert_lifetime,
        .tls = &server->tls,
    });
    return server->issuer != NULL;
}

static bool start_workers(struct server *server, struct faults *faults)
{
    bool started = (!server->options->watch_policies || start_watch(server)) &&
                   (server->options->tls.certificate || start_issuer(server));
    if (!started)
        refuse(faults, "cannot start a thread");
    return started;
}

static bool start_listeners(struct server *server, struct faults *faults)
{
    const struct server_options *options = server->options;
    server->https = (struct listener){ .address = options->listen,
                                       .tls = &server->tls,
                                       .memory = &server->memory,
                                       .max_body_bytes = REVIEW_MAX_BYTES,
                                       .handler = route_https,
                                       .context = server };
    if (!listener_start(&server->https, connection_limit(), faults))
        return false;
    if (!options->metrics_listen)
        return true;
    server->plain = (struct listener){ .address = *options->metrics_listen,
                                       .memory = &server->memory,
                                       .handler = route_plain,
                                       .context = server };
    return listener_start(&server->plain, MAX_PLAIN_CONNECTIONS, faults);
}

static void log_listening(struct server *server)
{
    json_t *line = log_line(LOG_INFO, "listening");
    log_set_text(line, "address", address_text(server->https.address));
    json_object_set_new(line, "port", json_integer(server->https.address.port));
    if (server->plain.daemon) {
        log_set_text(line, "metrics_address", address_text(server->plain.address));
        json_object_set_new(line, "metrics_port", json_integer(server->plain.address.port));
    }
    json_object_set_new(line, "max_connections",
                        json_integer((json_int_t)server->https.connections.limit));
    json_object_set_new(line, "api_server", json_boolean(server->client));
    json_object_set_new(line, "watch_policies", json_boolean(server->watch));
    policies_describe(&server->policies, SOURCE_FILES, line);
    log_write(line);
}

/* Each part stops before those that it uses. */
static void close_server(struct server *server)
{
    listener_stop(&server->https);
    listener_stop(&server->plain);
    policy_watch_stop(server->watch);
    issuer_stop(server->issuer);
    kube_cache_close(server->cache);
    kube_client_close(server->client);
    tls_close(&server->tls);
    policies_close(&server->policies);
    metrics_close(&server->metrics);
}

void server_run(const struct server_options *options, struct faults *faults)
{
    struct server *server = new_server(options);
    main_loop_block_signals();
    bool started = open_inputs(server, faults) && start_workers(server, faults) &&
                   start_listeners(server, faults);
    if (started) {
        log_listening(server);
        main_loop_run(server);
    }
    close_server(server);
    if (started)
        log_write(log_line(LOG_INFO, "stopped"));
}
