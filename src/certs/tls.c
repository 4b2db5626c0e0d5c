#include "certs/tls.h"

#include "base/arena.h"
#include "certs/credentials.h"
#include "sys/files.h"

#include <gnutls/x509.h>
#include <stdlib.h>
#include <string.h>

/* In seconds: how far ahead of ours the clock of a certificate's issuer may be. */
enum { CLOCK_SKEW = 180 };

/* NULL if it cannot be read. */
static const char *read_pem(const char *path, struct faults *faults)
{
    struct span content;
    if (!file_check_rereadable(path, faults) || !file_read(path, &content, faults))
        return NULL;
    return text_copy(content.bytes, content.length);
}

static void forget(struct tls_texts *texts)
{
    free((void *)texts->certificate);
    free((void *)texts->key);
    free((void *)texts->client_ca);
}

static const char *copy_of(const char *text, bool *whole)
{
    const char *copy = text ? strdup(text) : NULL;
    *whole &= copy || !text;
    return copy;
}

/* False, with nothing changed, when out of memory. */
static bool remember(struct tls_texts *memory, struct tls_texts texts)
{
    bool whole = true;
    struct tls_texts copy = { 0 };
    copy.certificate = copy_of(texts.certificate, &whole);
    copy.key = copy_of(texts.key, &whole);
    copy.client_ca = copy_of(texts.client_ca, &whole);
    forget(whole ? memory : &copy);
    if (whole)
        *memory = copy;
    return whole;
}

static void renew_client_ca(const char *path, struct tls_texts *texts, struct faults *faults)
{
    const char *bundle = read_pem(path, faults);
    if (!bundle)
        return;
    const char *flaw = credentials_add_client_ca(credentials_new(), bundle);
    if (flaw)
        refuse(faults, "%s: %s", path, flaw);
    else
        texts->client_ca = bundle;
}

static const char *pair_name(const struct tls *tls)
{
    return tls->paths.certificate ? text_format("%s and %s", tls->paths.certificate, tls->paths.key)
                                  : "the issued certificate";
}

static const char *pair_flaw(struct tls *tls, const char *chain, const char *key, time_t awaited)
{
    struct credentials *pair = credentials_new();
    const char *flaw = credentials_add_pair(pair, chain, key);
    time_t now = time(NULL);
    if (flaw || pair->expiry <= now)
        return flaw ? flaw : "the certificate has expired";
    /* One that was once further ahead than skew explains waits for its very start. */
    if (pair->start <= now + (pair->start == awaited ? 0 : CLOCK_SKEW))
        return NULL;
    tls->awaited = pair->start;
    return text_format("the certificate is not valid for another %lld s",
                       (long long)(pair->start - now));
}

/* Changes nothing, with no fault, while an issued pair is still to come. */
static void renew_pair(struct tls *tls, struct tls_texts *texts, struct faults *faults)
{
    bool files = tls->paths.certificate != NULL;
    const char *chain = files ? read_pem(tls->paths.certificate, faults) : tls->issued.certificate;
    const char *key = files ? read_pem(tls->paths.key, faults) : tls->issued.key;
    time_t awaited = atomic_exchange(&tls->awaited, 0);
    if (!chain || !key)
        return;
    const char *flaw = pair_flaw(tls, chain, key, awaited);
    if (flaw) {
        refuse(faults, "%s: %s", pair_name(tls), flaw);
        return;
    }
    texts->certificate = chain;
    texts->key = key;
}

/* Each text has been loaded once already, so only memory can fail. */
static void put_to_use(struct tls *tls, struct tls_texts texts)
{
    struct credentials *credentials = credentials_new();
    if ((texts.client_ca && credentials_add_client_ca(credentials, texts.client_ca)) ||
        credentials_add_pair(credentials, texts.certificate, texts.key))
        arena_abandon();
    latest_replace(&tls->credentials, shared_hold(credentials));
    atomic_store(&tls->expiry, credentials->expiry);
}

/* The pair and the client CA are judged apart, so that a broken one does not hold the other up. */
static void load(void *context, struct faults *faults)
{
    struct tls *tls = context;
    struct tls_texts texts = tls->good;
    if (tls->paths.client_ca)
        renew_client_ca(tls->paths.client_ca, &texts, faults);
    renew_pair(tls, &texts, faults);
    if (texts.certificate && (texts.client_ca || !tls->paths.client_ca))
        put_to_use(tls, texts);
    if (!remember(&tls->good, texts))
        arena_abandon();
}

bool tls_open(struct tls *tls, struct tls_files paths, struct faults *faults)
{
    *tls = (struct tls){ .paths = paths,
                         .credentials = LATEST_NONE,
                         .loading = PTHREAD_MUTEX_INITIALIZER,
                         .reloads.source = "certificate" };
    const char *watched[] = { paths.certificate, paths.key, paths.client_ca };
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        if (watched[i])
            list_add(&tls->files.paths, watched[i]);
    file_watch_start(&tls->files);
    return load_first(load, tls, faults);
}

void tls_close(struct tls *tls)
{
    latest_replace(&tls->credentials, NULL);
    forget(&tls->issued);
    forget(&tls->good);
}

void tls_refresh(struct tls *tls, bool forced)
{
    time_t awaited = tls->awaited;
    forced |= awaited && awaited <= time(NULL);
    if (!file_watch_due(&tls->files, tls->reloads.failing, forced))
        return;
    pthread_mutex_lock(&tls->loading);
    reload(&tls->reloads, load, tls);
    pthread_mutex_unlock(&tls->loading);
}

/* The reload may fail for the client CA and take the pair all the same. */
bool tls_take_issued(struct tls *tls, const char *certificate, const char *key)
{
    pthread_mutex_lock(&tls->loading);
    if (remember(&tls->issued, (struct tls_texts){ .certificate = certificate, .key = key }))
        reload(&tls->reloads, load, tls);
    bool taken = text_equal(tls->good.certificate, certificate);
    pthread_mutex_unlock(&tls->loading);
    return taken;
}

/* libmicrohttpd's own option only asks for a certificate; this fails the handshake without one. */
static void require_client_certificate(gnutls_session_t session)
{
    static gnutls_typed_vdata_st purpose = { GNUTLS_DT_KEY_PURPOSE_OID,
                                             (unsigned char *)GNUTLS_KP_TLS_WWW_CLIENT, 0 };
    gnutls_certificate_server_set_request(session, GNUTLS_CERT_REQUIRE);
    gnutls_session_set_verify_cert2(session, &purpose, 1, 0);
}

struct shared *tls_prepare(struct tls *tls, gnutls_session_t session)
{
    if (tls->paths.client_ca)
        require_client_certificate(session);
    struct credentials *credentials = latest_hold(&tls->credentials);
    if (credentials &&
        gnutls_credentials_set(session, GNUTLS_CRD_CERTIFICATE, credentials->gnutls) == 0)
        return &credentials->shared;
    shared_release(credentials);
    return NULL;
}
