#include "certs/credentials.h"

#include "base/arena.h"
#include "base/text.h"
#include "certs/pem.h"

#include <gnutls/x509.h>
#include <stdlib.h>

static void destroy_credentials(void *thing)
{
    struct credentials *credentials = thing;
    gnutls_certificate_free_credentials(credentials->gnutls);
    free(credentials);
}

struct credentials *credentials_new(void)
{
    struct credentials *credentials = malloc(sizeof *credentials);
    if (!credentials || gnutls_certificate_allocate_credentials(&credentials->gnutls) < 0) {
        free(credentials);
        arena_abandon();
    }
    credentials->shared = (struct shared){ 1, destroy_credentials };
    credentials->start = credentials->expiry = 0;
    arena_defer(shared_release, credentials);
    return credentials;
}

static gnutls_datum_t datum(const char *text)
{
    return (gnutls_datum_t){ (unsigned char *)text, (unsigned)strlen(text) };
}

const char *credentials_add_client_ca(struct credentials *credentials, const char *bundle)
{
    gnutls_datum_t pem = datum(bundle);
    int count =
        gnutls_certificate_set_x509_trust_mem(credentials->gnutls, &pem, GNUTLS_X509_FMT_PEM);
    if (count > 0)
        return NULL;
    return count ? gnutls_strerror(count) : "holds no CA certificate in PEM";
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
    if (status >= 0) {
        credentials->start = gnutls_x509_crt_get_activation_time(chain[0]);
        credentials->expiry = gnutls_x509_crt_get_expiration_time(chain[0]);
    }
    gnutls_x509_privkey_deinit(key);
    for (unsigned i = 0; i < length; i++)
        gnutls_x509_crt_deinit(chain[i]);
    gnutls_free(chain);
    return status;
}

const char *credentials_add_pair(struct credentials *credentials, const char *chain,
                                 const char *key)
{
    if (pem_is_encrypted(key))
        return "the key is encrypted; give it without a password";
    int status = import_pair(credentials, datum(chain), datum(key));
    return status < 0
               ? text_format("not a certificate and its key in PEM: %s", gnutls_strerror(status))
               : NULL;
}
