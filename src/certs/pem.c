#include "certs/pem.h"

#include "certs/certificates.h"

#define CERTIFICATE_START "-----BEGIN CERTIFICATE-----"

/* Each piece runs from the start of one certificate to that of the next. */
static struct list certificates_in(const char *bundle)
{
    struct list pieces = { 0 };
    for (const char *start = bundle ? strstr(bundle, CERTIFICATE_START) : NULL; start;) {
        const char *next = strstr(start + 1, CERTIFICATE_START);
        list_add(&pieces, text_copy(start, next ? (size_t)(next - start) : strlen(start)));
        start = next;
    }
    return pieces;
}

bool pem_is_encrypted(const char *pem)
{
    return strstr(pem, "-----BEGIN ENCRYPTED ") || strstr(pem, "Proc-Type: 4,ENCRYPTED");
}

bool pem_has_certificates(const char *pem)
{
    struct list pieces = certificates_in(pem);
    list_each (const char, piece, &pieces)
        if (!certificate_expiry(piece))
            return false;
    return pieces.count > 0;
}

const char *pem_key_flaw(const char *key, const char *chain)
{
    if (pem_is_encrypted(key))
        return "the key is encrypted; give it without a password";
    return certificate_key_flaw(chain, key);
}

const char *pem_live_authorities(const char *bundle, time_t now, size_t most)
{
    struct list pieces = certificates_in(bundle);
    const char *kept = "";
    for (size_t i = pieces.count; i > 0 && most > 0; i--) {
        const char *authority = certificate_signer(pieces.items[i - 1], pieces.items[i - 1]);
        if (authority && certificate_expiry(authority) > now && !strstr(kept, authority)) {
            kept = text_format("%s%s", authority, kept);
            most--;
        }
    }
    return kept;
}
