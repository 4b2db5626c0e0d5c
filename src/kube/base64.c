#include "kube/base64.h"

#include "base/arena.h"

#include <openssl/evp.h>
#include <string.h>

const char *base64_from_pem(const char *pem)
{
    size_t length = strlen(pem);
    unsigned char *encoded = arena_array(length / 3 + 2, 4);
    EVP_EncodeBlock(encoded, (const unsigned char *)pem, (int)length);
    return (const char *)encoded;
}

const char *base64_to_pem(const char *encoded)
{
    if (!encoded)
        return NULL;
    size_t length = strlen(encoded);
    unsigned char *pem = arena_alloc(length + 4);
    EVP_ENCODE_CTX *decoder = EVP_ENCODE_CTX_new();
    if (!decoder)
        arena_abandon();
    int head = 0;
    int tail = 0;
    EVP_DecodeInit(decoder);
    bool valid =
        EVP_DecodeUpdate(decoder, pem, &head, (const unsigned char *)encoded, (int)length) >= 0 &&
        EVP_DecodeFinal(decoder, pem + head, &tail) == 1;
    EVP_ENCODE_CTX_free(decoder);
    return valid ? (const char *)pem : NULL;
}
