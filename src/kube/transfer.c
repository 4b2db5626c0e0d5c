#include "kube/transfer.h"

#include "sys/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNBUDGETED_BYTES = 64 * 1024,
    LONGEST_CONNECT_SECONDS = 10,
    MOST_WARNINGS = 32,
};

static size_t budgeted(size_t capacity)
{
    return capacity > UNBUDGETED_BYTES ? capacity - UNBUDGETED_BYTES : 0;
}

void transfer_release(void *resource)
{
    struct transfer *transfer = resource;
    budget_return(transfer->budget, budgeted(transfer->capacity));
    free(transfer->answer);
    curl_slist_free_all(transfer->warnings);
    transfer->warnings = NULL;
    transfer->answer = NULL;
    transfer->length = transfer->capacity = 0;
}

static CURLcode reserve(struct transfer *transfer, size_t needed)
{
    if (needed <= transfer->capacity)
        return CURLE_OK;
    if (needed > TRANSFER_MAX_BYTES)
        return CURLE_FILESIZE_EXCEEDED;
    size_t capacity = needed < TRANSFER_MAX_BYTES / 2 ? needed * 2 : TRANSFER_MAX_BYTES;
    size_t drawn = budgeted(capacity) - budgeted(transfer->capacity);
    if (!budget_take(transfer->budget, drawn))
        return CURLE_OUT_OF_MEMORY;
    char *grown = realloc(transfer->answer, capacity);
    if (!grown) {
        budget_return(transfer->budget, drawn);
        return CURLE_OUT_OF_MEMORY;
    }
    transfer->answer = grown;
    transfer->capacity = capacity;
    return CURLE_OK;
}

static size_t receive(const char *bytes, size_t size, size_t count, void *context)
{
    struct transfer *transfer = context;
    size_t length = size * count;
    transfer->code = reserve(transfer, transfer->length + length);
    if (transfer->code || !length)
        return 0;
    memcpy(transfer->answer + transfer->length, bytes, length);
    transfer->length += length;
    return length;
}

/* No line ends within the first `searched` bytes. */
static bool hand_over_lines(struct transfer *transfer, size_t searched)
{
    size_t start = 0;
    while (searched < transfer->length) {
        const char *end = memchr(transfer->answer + searched, '\n', transfer->length - searched);
        if (!end)
            break;
        searched = (size_t)(end - transfer->answer) + 1;
        if (!transfer->line(transfer->context,
                            (struct span){ transfer->answer + start, searched - start }))
            return false;
        start = searched;
    }
    transfer->length -= start;
    if (!transfer->length)
        transfer_release(transfer);
    else if (start)
        memmove(transfer->answer, transfer->answer + start, transfer->length);
    return true;
}

static CURLcode set_pem(CURL *easy, CURLoption file_option, CURLoption text_option,
                        const struct credential *pem)
{
    if (!pem->text)
        return pem->file ? curl_easy_setopt(easy, file_option, pem->file) : CURLE_OK;
    struct curl_blob blob = { (void *)pem->text, strlen(pem->text), CURL_BLOB_NOCOPY };
    return curl_easy_setopt(easy, text_option, &blob);
}

static bool set_identities(CURL *easy, const struct kube_config *config)
{
    /* Beside a CA that is given, libcurl would still trust the system's. */
    if ((config->authority.text || config->authority.file) &&
        (curl_easy_setopt(easy, CURLOPT_CAINFO, NULL) ||
         curl_easy_setopt(easy, CURLOPT_CAPATH, NULL)))
        return false;
    return !set_pem(easy, CURLOPT_CAINFO, CURLOPT_CAINFO_BLOB, &config->authority) &&
           !set_pem(easy, CURLOPT_SSLCERT, CURLOPT_SSLCERT_BLOB, &config->certificate) &&
           !set_pem(easy, CURLOPT_SSLKEY, CURLOPT_SSLKEY_BLOB, &config->key);
}

static bool set_numbers(CURL *easy, const struct transfer *transfer)
{
    const struct {
        CURLoption option;
        long value;
    } numbers[] = {
        { CURLOPT_NOSIGNAL, 1 },
        { CURLOPT_TIMEOUT_MS, clock_until(transfer->deadline) + 1L }, /* 0 would mean none */
        { CURLOPT_CONNECTTIMEOUT, LONGEST_CONNECT_SECONDS },
        { CURLOPT_MAXAGE_CONN, POOL_LONGEST_IDLE_SECONDS },
        { CURLOPT_HTTP_VERSION, CURL_HTTP_VERSION_1_1 },
        { CURLOPT_SSLVERSION, CURL_SSLVERSION_TLSv1_2 },
        { CURLOPT_CA_CACHE_TIMEOUT, 0 }, /* the file rotates */
        { CURLOPT_HTTPAUTH, (long)CURLAUTH_BEARER },
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (curl_easy_setopt(easy, numbers[i].option, numbers[i].value))
            return false;
    return true;
}

static bool set_pointers(CURL *easy, struct transfer *transfer, const struct curl_slist *headers,
                         const struct curl_slist *route)
{
    const struct {
        CURLoption option;
        const void *value;
    } pointers[] = {
        { CURLOPT_URL, transfer->url },
        { CURLOPT_CUSTOMREQUEST, transfer->method },
        { CURLOPT_POSTFIELDS, transfer->body },
        { CURLOPT_XOAUTH2_BEARER, transfer->token },
        { CURLOPT_KEYPASSWD, "" }, /* OpenSSL would prompt for a key that rotates to encrypted */
        { CURLOPT_USERAGENT, "trainhook" },
        { CURLOPT_HTTPHEADER, headers },
        { CURLOPT_CONNECT_TO, route->data ? route : NULL },
        { CURLOPT_PROXY, transfer->config->proxy },
        { CURLOPT_NOPROXY, transfer->config->proxy ? "" : NULL }, /* overrules $NO_PROXY */
        { CURLOPT_ERRORBUFFER, transfer->detail },
        { CURLOPT_WRITEDATA, transfer },
    };
    for (size_t i = 0; i < COUNT_OF(pointers); i++)
        if (pointers[i].value && curl_easy_setopt(easy, pointers[i].option, pointers[i].value))
            return false;
    return !curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
}

static CURLcode drive(struct transfer *transfer, const struct handle *handle)
{
    for (;;) {
        size_t known = transfer->length;
        int running = 0;
        if (curl_multi_perform(handle->multi, &running))
            return CURLE_OUT_OF_MEMORY;
        curl_easy_getinfo(handle->easy, CURLINFO_RESPONSE_CODE, &transfer->status);
        if (transfer->line && transfer->status == 200 && !hand_over_lines(transfer, known))
            return CURLE_OK;
        const CURLMsg *done = curl_multi_info_read(handle->multi, &running);
        if (done)
            return done->data.result;

        int left = clock_until(transfer->deadline);
        if (!left)
            return CURLE_OPERATION_TIMEDOUT;
        struct curl_waitfd stop = { .fd = transfer->stop, .events = CURL_WAIT_POLLIN };
        if (curl_multi_poll(handle->multi, &stop, transfer->stop >= 0, left, NULL))
            return CURLE_OUT_OF_MEMORY;
        if (stop.revents)
            return CURLE_ABORTED_BY_CALLBACK;
    }
}

static void keep_warnings(struct transfer *transfer, CURL *easy)
{
    struct curl_header *header = NULL;
    for (size_t i = 0;
         i < MOST_WARNINGS && !curl_easy_header(easy, "Warning", i, CURLH_HEADER, -1, &header);
         i++) {
        struct curl_slist *longer = curl_slist_append(transfer->warnings, header->value);
        transfer->warnings = longer ? longer : transfer->warnings;
    }
}

void transfer_run(struct transfer *transfer, const struct handle *handle)
{
    const struct kube_config *config = transfer->config;
    struct curl_slist route = { (char *)config->connect_to, NULL };
    struct curl_slist host = { (char *)config->host, NULL };
    struct curl_slist expect = { (char *)"Expect:", config->host ? &host : NULL };
    struct curl_slist type = { (char *)"Content-Type: application/json", &expect };
    struct curl_slist headers = { (char *)transfer->accept, &type };
    if (!set_numbers(handle->easy, transfer) || !set_identities(handle->easy, config) ||
        !set_pointers(handle->easy, transfer, &headers, &route) ||
        curl_multi_add_handle(handle->multi, handle->easy)) {
        transfer->code = CURLE_FAILED_INIT;
        return;
    }
    CURLcode code = drive(transfer, handle);
    if (!transfer->code) /* otherwise receive has the better cause */
        transfer->code = code;
    curl_easy_getinfo(handle->easy, CURLINFO_RETRY_AFTER, &transfer->retry_after);
    keep_warnings(transfer, handle->easy);
    curl_multi_remove_handle(handle->multi, handle->easy);
}
