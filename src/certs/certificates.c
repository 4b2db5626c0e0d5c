#include "certs/certificates.h"

#include "base/arena.h"
#include "base/syntax.h"

#include <arpa/inet.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <string.h>

enum { BACKDATING = 3600, SERIAL_BITS = 127 };

struct extension {
    int nid;
    const char *value;
};

static const struct extension authority_extensions[] = {
    { NID_basic_constraints, "critical,CA:TRUE,pathlen:0" },
    { NID_key_usage, "critical,keyCertSign" },
    { NID_subject_key_identifier, "hash" },
    { 0 },
};

struct identity {
    X509 *certificate;
    EVP_PKEY *key;
};

/* Whatever OpenSSL makes is released when the arena's run ends, however it ends. */

static void free_certificate(void *certificate)
{
    X509_free(certificate);
}

static void free_key(void *key)
{
    EVP_PKEY_free(key);
}

static void free_stream(void *stream)
{
    BIO_free(stream);
}

static void *held(void *resource, void (*release)(void *))
{
    if (resource)
        arena_defer(release, resource);
    return resource;
}

static BIO *stream_of(BIO *stream)
{
    if (!stream)
        arena_abandon();
    return held(stream, free_stream);
}

static BIO *reading(const char *pem)
{
    return stream_of(BIO_new_mem_buf(pem ? pem : "", -1));
}

/* Without it, OpenSSL asks for the password of an encrypted block on the terminal. */
static char no_password[] = "";

static X509 *next_certificate(BIO *stream)
{
    X509 *certificate = PEM_read_bio_X509(stream, NULL, NULL, no_password);
    ERR_clear_error();
    return held(certificate, free_certificate);
}

static const char *written(BIO *stream, int success)
{
    char *bytes = NULL;
    long length = BIO_get_mem_data(stream, &bytes);
    if (!success)
        arena_abandon();
    return text_copy(bytes, (size_t)length);
}

static const char *certificate_pem(X509 *certificate)
{
    BIO *stream = stream_of(BIO_new(BIO_s_mem()));
    return written(stream, PEM_write_bio_X509(stream, certificate));
}

static const char *key_pem(EVP_PKEY *key)
{
    BIO *stream = stream_of(BIO_new(BIO_s_mem()));
    return written(stream, PEM_write_bio_PrivateKey(stream, key, NULL, NULL, 0, NULL, NULL));
}

static bool is_address(const char *host)
{
    struct in6_addr address;
    return inet_pton(AF_INET, host, &address) == 1 || inet_pton(AF_INET6, host, &address) == 1;
}

bool certificate_host_valid(const char *host)
{
    if (is_address(host))
        return true;
    if (strlen(host) > LONGEST_DNS_SUBDOMAIN)
        return false;
    const char *label = text_starts_with(host, "*.") ? host + 2 : host;
    for (;;) {
        size_t length = strspn(label, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                      "0123456789-");
        if (length == 0 || length > LONGEST_DNS_LABEL || label[0] == '-' ||
            label[length - 1] == '-')
            return false;
        if (label[length] != '.') /* a name that ends in a number is a mistyped address */
            return label[length] == '\0' && strspn(label, "0123456789") < length;
        label += length + 1;
    }
}

static bool set_random_serial(X509 *certificate)
{
    BIGNUM *serial = BN_new();
    bool set = serial && BN_rand(serial, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
               BN_to_ASN1_INTEGER(serial, X509_get_serialNumber(certificate));
    BN_free(serial);
    return set;
}

static bool begin(struct identity *identity, const char *name, time_t now, int64_t lifetime)
{
    identity->key = held(EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256"), free_key);
    X509 *certificate = identity->certificate = held(X509_new(), free_certificate);
    return identity->key && certificate && X509_set_version(certificate, X509_VERSION_3) &&
           set_random_serial(certificate) && X509_set_pubkey(certificate, identity->key) &&
           ASN1_TIME_set(X509_getm_notBefore(certificate), now - BACKDATING) &&
           ASN1_TIME_set(X509_getm_notAfter(certificate), now + lifetime) &&
           X509_NAME_add_entry_by_NID(X509_get_subject_name(certificate), NID_commonName,
                                      MBSTRING_ASC, (const unsigned char *)name, -1, -1, 0);
}

static bool sign(X509 *certificate, const struct extension *extensions,
                 const struct identity *signer)
{
    X509V3_CTX context = { 0 };
    X509V3_set_ctx(&context, signer->certificate, certificate, NULL, NULL, 0);
    for (; extensions->value; extensions++) {
        X509_EXTENSION *made =
            X509V3_EXT_nconf_nid(NULL, &context, extensions->nid, extensions->value);
        bool added = made && X509_add_ext(certificate, made, -1);
        X509_EXTENSION_free(made);
        if (!added)
            return false;
    }
    return X509_set_issuer_name(certificate, X509_get_subject_name(signer->certificate)) &&
           X509_sign(certificate, signer->key, EVP_sha256());
}

/* In OpenSSL's syntax, whose separators no valid host contains. */
static const char *alternative_names(const struct list *hosts, struct faults *faults)
{
    struct buffer names = { 0 };
    bool valid = true;
    list_each (const char, host, hosts) {
        if (!certificate_host_valid(host)) {
            refuse(faults, "\"%s\" is neither a DNS name nor an IP address", host);
            valid = false;
        }
        buffer_format(&names, "%s%s:%s", host_index ? "," : "", is_address(host) ? "IP" : "DNS",
                      host);
    }
    if (hosts->count == 0)
        refuse(faults, "a certificate needs at least one host");
    return valid ? names.bytes : NULL;
}

bool certificates_make(const struct list *hosts, time_t now, int64_t lifetime,
                       struct certificates *made, struct faults *faults)
{
    const char *names = alternative_names(hosts, faults);
    if (!names)
        return false;
    const struct extension leaf_extensions[] = {
        { NID_basic_constraints, "critical,CA:FALSE" },
        { NID_key_usage, "critical,digitalSignature" },
        { NID_ext_key_usage, "serverAuth" },
        { NID_authority_key_identifier, "keyid:always" },
        { NID_subject_alt_name, names },
        { 0 },
    };
    struct identity authority;
    struct identity leaf;
    if (!begin(&authority, text_format("trainhook CA %lld", (long long)now), now, lifetime) ||
        !sign(authority.certificate, authority_extensions, &authority) ||
        !begin(&leaf, "trainhook", now, lifetime) ||
        !sign(leaf.certificate, leaf_extensions, &authority)) {
        const char *cause = ERR_reason_error_string(ERR_get_error());
        ERR_clear_error();
        refuse(faults, "cannot make a certificate: %s", cause ? cause : "OpenSSL gave no cause");
        return false;
    }
    made->authority = certificate_pem(authority.certificate);
    made->leaf = certificate_pem(leaf.certificate);
    made->key = key_pem(leaf.key);
    return true;
}

static X509 *signer_in(const char *bundle, X509 *leaf)
{
    BIO *stream = reading(bundle);
    X509 *candidate = NULL;
    while ((candidate = next_certificate(stream)))
        if (X509_check_issued(candidate, leaf) == X509_V_OK &&
            X509_verify(leaf, X509_get0_pubkey(candidate)) == 1)
            break;
    return candidate;
}

static time_t expiry_of(const X509 *certificate)
{
    struct tm end;
    return certificate && ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &end) ? timegm(&end) : 0;
}

const char *certificate_key_flaw(const char *pem, const char *key_pem)
{
    X509 *leaf = next_certificate(reading(pem));
    EVP_PKEY *key =
        held(PEM_read_bio_PrivateKey(reading(key_pem), NULL, NULL, no_password), free_key);
    bool matches = leaf && key && X509_check_private_key(leaf, key);
    ERR_clear_error();
    if (!leaf)
        return "there is no certificate";
    if (!key)
        return "there is no key";
    return matches ? NULL : "the key is not the certificate's";
}

static const char *first_flaw(const struct certificates *certificates, time_t now)
{
    const char *flaw = certificate_key_flaw(certificates->leaf, certificates->key);
    if (flaw)
        return flaw;
    X509 *leaf = next_certificate(reading(certificates->leaf));
    const X509 *signer = signer_in(certificates->authority, leaf);
    if (!signer)
        return "the certificate's CA is missing";
    return expiry_of(leaf) <= now || expiry_of(signer) <= now ? "the certificate has expired"
                                                              : NULL;
}

const char *certificates_flaw(const struct certificates *certificates, time_t now)
{
    const char *flaw = first_flaw(certificates, now);
    ERR_clear_error();
    return flaw;
}

time_t certificate_expiry(const char *pem)
{
    return expiry_of(next_certificate(reading(pem)));
}

const char *certificate_missing_host(const char *pem, const struct list *hosts)
{
    X509 *leaf = next_certificate(reading(pem));
    const unsigned flags = X509_CHECK_FLAG_NEVER_CHECK_SUBJECT;
    list_each (const char, host, hosts)
        if (!leaf || (is_address(host) ? X509_check_ip_asc(leaf, host, 0)
                                       : X509_check_host(leaf, host, 0, flags, NULL)) != 1)
            return host;
    return NULL;
}

const char *certificate_signer(const char *bundle, const char *leaf)
{
    X509 *certificate = next_certificate(reading(leaf));
    X509 *signer = certificate ? signer_in(bundle, certificate) : NULL;
    ERR_clear_error();
    return signer ? certificate_pem(signer) : NULL;
}
