#include "base/base64.h"

#include "base/arena.h"

#include <openssl/evp.h>
#include <string.h>

struct span base64_encode(struct span bytes)
{
    unsigned char *encoded = arena_array(bytes.length / 3 + 2, 4);
    int length = EVP_EncodeBlock(encoded, (const unsigned char *)bytes.bytes, (int)bytes.length);
    return (struct span){ (const char *)encoded, (size_t)length };
}

const char *base64_decode(const char *encoded)
{
    if (!encoded)
        return NULL;
    size_t length = strlen(encoded);
    unsigned char *text = arena_alloc(length + 4);
    EVP_ENCODE_CTX *decoder = EVP_ENCODE_CTX_new();
    if (!decoder)
        arena_abandon();
    int head = 0;
    int tail = 0;
    EVP_DecodeInit(decoder);
    bool valid =
        EVP_DecodeUpdate(decoder, text, &head, (const unsigned char *)encoded, (int)length) >= 0 &&
        EVP_DecodeFinal(decoder, text + head, &tail) == 1;
    EVP_ENCODE_CTX_free(decoder);
    return valid ? (const char *)text : NULL;
}
