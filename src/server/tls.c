#include "server/tls.h"

#include "base/arena.h"
#include "server/files.h"

#include <gnutls/x509.h>
#include <stdlib.h>
#include <string.h>

struct credentials {
    struct shared shared;
    gnutls_certificate_credentials_t gnutls;
    time_t expiry; /* 0 without a pair */
};

static void destroy_credentials(void *thing)
{
    struct credentials *credentials = thing;
    gnutls_certificate_free_credentials(credentials->gnutls);
    free(credentials);
}

/* Held until the current run ends. */
static struct credentials *new_credentials(void)
{
    struct credentials *credentials = malloc(sizeof *credentials);
    if (!credentials || gnutls_certificate_allocate_credentials(&credentials->gnutls) < 0) {
        free(credentials);
        arena_abandon();
    }
    credentials->shared = (struct shared){ 1, destroy_credentials };
    credentials->expiry = 0;
    arena_defer(shared_release, credentials);
    return credentials;
}

static gnutls_datum_t datum(const char *text)
{
    return (gnutls_datum_t){ (unsigned char *)text, (unsigned)strlen(text) };
}

/* NULL if it cannot be read. */
static const char *read_pem(const char *path, struct faults *faults)
{
    struct span content;
    return file_read(path, &content, faults) ? text_copy(content.bytes, content.length) : NULL;
}

static void add_client_ca(struct credentials *credentials, const char *path, struct faults *faults)
{
    const char *pem = read_pem(path, faults);
    if (!pem)
        return;
    gnutls_datum_t bundle = datum(pem);
    int count =
        gnutls_certificate_set_x509_trust_mem(credentials->gnutls, &bundle, GNUTLS_X509_FMT_PEM);
    if (count <= 0)
        refuse(faults, "%s: %s", path,
               count ? gnutls_strerror(count) : "holds no CA certificate in PEM");
}

/* In steps, since gnutls_certificate_set_x509_key_mem leaks when a certificate is cut short. */
static int import_pair(struct credentials *credentials, gnutls_datum_t chain_pem,
                       gnutls_datum_t key_pem)
{
    gnutls_x509_privkey_t key = NULL;
    gnutls_x509_crt_t *chain = NULL;
    unsigned length = 0;
    int status = gnutls_x509_crt_list_import2(&chain, &length, &chain_pem, GNUTLS_X509_FMT_PEM, 0);
    if (status < 0)
        return status;
    status = gnutls_x509_privkey_init(&key);
    if (status >= 0)
        status = gnutls_x509_privkey_import(key, &key_pem, GNUTLS_X509_FMT_PEM);
    if (status >= 0)
        status = gnutls_certificate_set_x509_key(credentials->gnutls, chain, (int)length, key);
    if (status >= 0)
        credentials->expiry = gnutls_x509_crt_get_expiration_time(chain[0]);
    gnutls_x509_privkey_deinit(key);
    for (unsigned i = 0; i < length; i++)
        gnutls_x509_crt_deinit(chain[i]);
    gnutls_free(chain);
    return status;
}

static const char *pair_name(const struct tls *tls)
{
    return tls->paths.certificate ? text_format("%s and %s", tls->paths.certificate, tls->paths.key)
                                  : "the issued certificate";
}

/* Adds nothing, with no fault, while an issued pair is still to come. */
static void add_pair(struct credentials *credentials, const struct tls *tls, struct faults *faults)
{
    bool files = tls->paths.certificate != NULL;
    const char *chain = files ? read_pem(tls->paths.certificate, faults) : tls->issued_certificate;
    const char *key = files ? read_pem(tls->paths.key, faults) : tls->issued_key;
    if (!chain || !key)
        return;
    int status = import_pair(credentials, datum(chain), datum(key));
    if (status < 0)
        refuse(faults, "%s: not a certificate and its key in PEM: %s", pair_name(tls),
               gnutls_strerror(status));
    else if (credentials->expiry <= time(NULL))
        refuse(faults, "%s: the certificate has expired", pair_name(tls));
}

static void load(void *context, struct faults *faults)
{
    struct tls *tls = context;
    struct credentials *credentials = new_credentials();
    if (tls->paths.client_ca)
        add_client_ca(credentials, tls->paths.client_ca, faults);
    add_pair(credentials, tls, faults);
    if (!credentials->expiry || faults_refuse(faults))
        return;
    slot_replace(&tls->credentials, shared_hold(credentials));
    atomic_store(&tls->expiry, credentials->expiry);
}

bool tls_open(struct tls *tls, struct tls_files paths, struct faults *faults)
{
    *tls = (struct tls){ .paths = paths,
                         .credentials = EMPTY_SLOT,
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
    slot_replace(&tls->credentials, NULL);
    free(tls->issued_certificate);
    free(tls->issued_key);
}

void tls_refresh(struct tls *tls, bool forced)
{
    if (!file_watch_due(&tls->files, tls->reloads.failing, forced))
        return;
    pthread_mutex_lock(&tls->loading);
    reload(&tls->reloads, load, tls);
    pthread_mutex_unlock(&tls->loading);
}

/* The pair is kept, since a change to the client CA makes the credentials anew. */
bool tls_take_issued(void *context, const char *certificate, const char *key)
{
    struct tls *tls = context;
    pthread_mutex_lock(&tls->loading);
    free(tls->issued_certificate);
    free(tls->issued_key);
    tls->issued_certificate = strdup(certificate);
    tls->issued_key = strdup(key);
    bool taken = tls->issued_certificate && tls->issued_key && reload(&tls->reloads, load, tls);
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
    struct credentials *credentials = slot_hold(&tls->credentials);
    if (credentials &&
        gnutls_credentials_set(session, GNUTLS_CRD_CERTIFICATE, credentials->gnutls) == 0)
        return &credentials->shared;
    shared_release(credentials);
    return NULL;
}
