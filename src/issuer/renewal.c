#include "issuer/renewal.h"

#include "base/base64.h"
#include "certs/pem.h"
#include "json/tree.h"

/* With a lifetime of less than a few minutes, the pace follows the lifetime. */
enum {
    LONGEST_INTERVAL = 5000,
    INTERVALS_IN_A_LIFETIME = 100,
    INTERVALS_BEFORE_PROMOTING = 12,
    INTERVALS_BEFORE_RETIRING = 120,
};

enum { MOST_FORMER_AUTHORITIES = 4 };

static const char *pem_in(const json_t *secret, const char *key)
{
    return base64_decode(tree_text(secret, "data", key));
}

struct keyring keyring_read(const json_t *secret)
{
    return (struct keyring){
        .bundle = pem_in(secret, "ca.crt"),
        .leaf = pem_in(secret, "tls.crt"),
        .key = pem_in(secret, "tls.key"),
        .next_leaf = pem_in(secret, "next.crt"),
        .next_key = pem_in(secret, "next.key"),
    };
}

static void put_pem(json_t *secret, const char *key, const char *pem)
{
    const char *encoded = pem ? base64_encode((struct span){ pem, strlen(pem) }).bytes : NULL;
    tree_put(secret, KEYS("data", key), encoded ? json_string(encoded) : NULL);
}

void keyring_write(const struct keyring *keyring, json_t *secret)
{
    put_pem(secret, "ca.crt", keyring->bundle);
    put_pem(secret, "tls.crt", keyring->leaf);
    put_pem(secret, "tls.key", keyring->key);
    put_pem(secret, "next.crt", keyring->next_leaf);
    put_pem(secret, "next.key", keyring->next_key);
}

const char *keyring_flaw(const struct keyring *keyring, time_t now)
{
    return certificates_flaw(&(struct certificates){ keyring->bundle, keyring->leaf, keyring->key },
                             now);
}

int renewal_interval(int64_t lifetime)
{
    int64_t interval = lifetime * 1000 / INTERVALS_IN_A_LIFETIME;
    return interval < LONGEST_INTERVAL ? (int)interval : LONGEST_INTERVAL;
}

static bool has_settled(const struct renewal_facts *facts, int64_t intervals)
{
    return facts->settled >= intervals * renewal_interval(facts->lifetime);
}

static struct keyring promoted(const struct keyring *keyring)
{
    return (struct keyring){ keyring->bundle, keyring->next_leaf, .key = keyring->next_key };
}

/* The new pair is served at once, but other replicas may still show one that the Secret lost. */
static struct renewal_step replace(struct keyring *keyring, const char *flaw,
                                   const struct renewal_facts *facts, struct faults *faults)
{
    struct certificates made;
    if (!certificates_make(facts->hosts, facts->now, facts->lifetime, &made, faults))
        return (struct renewal_step){ 0 };
    const char *former = pem_live_authorities(facts->trusted, facts->now, MOST_FORMER_AUTHORITIES);
    *keyring =
        (struct keyring){ text_format("%s%s", former, made.authority), made.leaf, .key = made.key };
    return (struct renewal_step){ text_format("issued a certificate, since %s", flaw), true };
}

/* `kept` is what stays of the bundle. */
static struct renewal_step announce(struct keyring *keyring, const char *kept, const char *why,
                                    const struct renewal_facts *facts, struct faults *faults)
{
    struct certificates made;
    if (!certificates_make(facts->hosts, facts->now, facts->lifetime, &made, faults))
        return (struct renewal_step){ 0 };
    keyring->bundle = text_format("%s%s", kept, made.authority);
    keyring->next_leaf = made.leaf;
    keyring->next_key = made.key;
    return (struct renewal_step){ text_format("began a renewal, since %s", why), true };
}

static const char *reason_to_renew(const struct keyring *keyring, const struct renewal_facts *facts)
{
    if (certificate_missing_host(keyring->leaf, facts->hosts))
        return "the certificate lacks one of the hosts";
    if (certificate_expiry(keyring->leaf) - facts->now <= facts->lifetime / 2)
        return "the certificate has less than half a lifetime left";
    return NULL;
}

struct renewal_step renewal_advance(struct keyring *keyring, const struct renewal_facts *facts,
                                    struct faults *faults)
{
    const char *flaw = keyring_flaw(keyring, facts->now);
    struct keyring next = promoted(keyring);
    if (!keyring_flaw(&next, facts->now)) {
        if (!flaw && !has_settled(facts, INTERVALS_BEFORE_PROMOTING))
            return (struct renewal_step){ 0 };
        *keyring = next;
        return (struct renewal_step){ .summary = "moved on to the renewed certificate" };
    }
    if (flaw)
        return replace(keyring, flaw, facts, faults);
    if (facts->forced)
        return announce(keyring, keyring->bundle, "the Secret was deleted", facts, faults);

    /* Just after a promotion, another replica may still serve the former CA's leaf. */
    const char *signer = certificate_signer(keyring->bundle, keyring->leaf);
    bool overlapping = !text_equal(signer, keyring->bundle);
    const char *why = reason_to_renew(keyring, facts);
    if (why && (!overlapping || has_settled(facts, INTERVALS_BEFORE_PROMOTING)))
        return announce(keyring, signer, why, facts, faults);
    if (!overlapping || !has_settled(facts, INTERVALS_BEFORE_RETIRING))
        return (struct renewal_step){ 0 };
    *keyring = (struct keyring){ signer, keyring->leaf, .key = keyring->key };
    return (struct renewal_step){ .summary = "retired the former CA" };
}
