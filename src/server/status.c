/* The probes and the metrics page. */
#include "metrics/prometheus.h"
#include "server/routes.h"
#include "server/state.h"
#include "sys/scratch.h"

#include <microhttpd.h>

struct unreadiness {
    const char *reason; /* NULL when ready */
    const char *host;   /* ends the reason; may be NULL */
};

static struct unreadiness why_unready(struct server *server)
{
    if (server->stopping)
        return (struct unreadiness){ .reason = "shutting down" };
    if (!server->tls.expiry)
        return (struct unreadiness){ .reason = "waiting for a certificate" };
    const char *host = server->issuer ? issuer_missing_host(server->issuer) : NULL;
    if (host)
        return (struct unreadiness){ "waiting for a certificate that names ", host };
    struct policy_snapshot *snapshot = latest_hold(&server->policies.snapshot);
    const char *reason = snapshot ? NULL : "waiting for the cluster's policies";
    shared_release(snapshot);
    return (struct unreadiness){ .reason = reason };
}

void serve_healthz(void *context, const struct http_request *request,
                   struct http_response *response)
{
    (void)context, (void)request;
    http_respond_line(response, MHD_HTTP_OK, "ok");
}

void serve_readyz(void *context, const struct http_request *request, struct http_response *response)
{
    (void)request;
    struct unreadiness why = why_unready(context);
    if (why.reason)
        http_respond_line(response, MHD_HTTP_SERVICE_UNAVAILABLE, "%s%s", why.reason,
                          why.host ? why.host : "");
    else
        http_respond_line(response, MHD_HTTP_OK, "ok");
}

static void write_reloads(struct server *server, struct buffer *page)
{
    const struct reloads *sources[] = { &server->policies.reloads[SOURCE_FILES],
                                        &server->policies.reloads[SOURCE_CLUSTER],
                                        &server->tls.reloads };
    struct family total = counter(page, "trainhook_reloads_total", "Loads after the start.");
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const struct reloads *reloads = sources[i];
        sample(total, LABELS("source", reloads->source, "result", "success"), reloads->successes);
        sample(total, LABELS("source", reloads->source, "result", "failure"), reloads->failures);
    }
    struct family last = gauge(page, "trainhook_last_reload_successful",
                               "0 while an older load is in use because the last one failed.");
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        sample(last, LABELS("source", sources[i]->source), !sources[i]->failing);
}

static void write_policies(struct server *server, struct buffer *page)
{
    struct policy_snapshot *snapshot = latest_hold(&server->policies.snapshot);
    arena_defer(shared_release, snapshot);
    struct family family = gauge(page, "trainhook_policies", "Policies in force.");
    sample(family, LABELS("source", "files"), snapshot ? snapshot->counts[SOURCE_FILES] : 0);
    size_t namespaced = server->watch ? policy_watch_counts(server->watch).namespaced : 0;
    sample(family, LABELS("source", "cluster"),
           snapshot ? snapshot->counts[SOURCE_CLUSTER] + namespaced : 0);
}

static void write_load(struct server *server, struct buffer *page)
{
    const struct connections *table = &server->https.connections;
    sample(gauge(page, "trainhook_connections", "Open HTTPS connections."), NULL, table->count);
    struct family drops = counter(page, "trainhook_connections_dropped_total",
                                  "HTTPS connections that the server gave up.");
    for (unsigned reason = 0; reason < DROP_REASONS; reason++)
        sample(drops, LABELS("reason", drop_name(reason)), table->drops[reason]);
    struct family memory =
        gauge(page, "trainhook_request_memory_bytes", "What requests hold of each shared budget.");
    sample(memory, LABELS("budget", "ordinary"), server->memory.ordinary.used);
    sample(memory, LABELS("budget", "heavy"), server->memory.heavy.used);
}

static void write_client(struct server *server, struct buffer *page)
{
    struct family calls =
        counter(page, "trainhook_api_requests_total", "Attempts to call the API server.");
    for (unsigned outcome = 0; outcome < KUBE_OUTCOMES; outcome++)
        sample(calls, LABELS("outcome", kube_outcome_name(outcome)),
               kube_client_count(server->client, outcome));
    struct kube_cache_counts counts = kube_cache_counts(server->cache);
    struct family lookups = counter(page, "trainhook_api_cache_lookups_total",
                                    "Reads that the Pods of a job may share.");
    sample(lookups, LABELS("result", "hit"), counts.hits);
    sample(lookups, LABELS("result", "miss"), counts.misses);
}

static void write_watch(struct policy_watch_counts counts, struct buffer *page)
{
    sample(gauge(page, "trainhook_policies_rejected", "Stored policies that are bad or lack room."),
           NULL, counts.rejected);
    sample(
        gauge(page, "trainhook_policy_watch_connected", "1 while both policy kinds are watched."),
        NULL, counts.connected);
    sample(counter(page, "trainhook_policy_watch_failures_total", "Failed lists and watches."),
           NULL, counts.failures);
    sample(counter(page, "trainhook_policy_status_writes_total",
                   "Attempts to write a policy's status."),
           NULL, counts.status_writes);
    sample(counter(page, "trainhook_policy_status_failures_total", "Those of them that failed."),
           NULL, counts.status_failures);
}

static void write_issuer(struct issuer_counts counts, struct buffer *page)
{
    sample(counter(page, "trainhook_certificates_issued_total", "Certificates this replica made."),
           NULL, counts.issued);
    sample(counter(page, "trainhook_ca_bundle_updates_total", "Writes to a webhook's caBundle."),
           NULL, counts.bundle_updates);
    sample(counter(page, "trainhook_certificate_upkeep_failures_total",
                   "Failed rounds of keeping the Secret and the caBundles up to date."),
           NULL, counts.failures);
}

struct scrape {
    struct server *server;
    struct http_response *response;
};

static void write_page(void *context)
{
    const struct scrape *scrape = context;
    struct server *server = scrape->server;
    struct buffer page = { 0 };
    sample(gauge(&page, "trainhook_ready", "1 while /readyz answers 200."), NULL,
           !why_unready(server).reason);
    metrics_write(&server->metrics, &page);
    write_load(server, &page);
    write_policies(server, &page);
    write_reloads(server, &page);
    struct family expiry = gauge(&page, "trainhook_certificate_expiry_timestamp_seconds",
                                 "When the certificate in use expires.");
    if (server->tls.expiry)
        sample(expiry, NULL, (uint64_t)server->tls.expiry);
    if (server->client)
        write_client(server, &page);
    if (server->watch)
        write_watch(policy_watch_counts(server->watch), &page);
    if (server->issuer)
        write_issuer(issuer_counts(server->issuer), &page);
    http_respond(scrape->response, MHD_HTTP_OK, PROMETHEUS_CONTENT_TYPE,
                 (struct span){ page.bytes, page.length });
}

void serve_metrics(void *context, const struct http_request *request,
                   struct http_response *response)
{
    (void)request;
    if (!scratch_run(write_page, &(struct scrape){ context, response }))
        http_respond_line(response, MHD_HTTP_SERVICE_UNAVAILABLE, "out of memory");
}
