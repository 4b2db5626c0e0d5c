#include "kube/config.h"

#include "base/arena.h"
#include "base/base64.h"
#include "certs/pem.h"
#include "json/tree.h"
#include "sys/files.h"
#include "yaml/yaml.h"

#include <curl/curl.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_KUBECONFIG = 8 * 1024 * 1024 };

#define INSTEAD "; give a token, a tokenFile or a client certificate"

/* Ignoring one of these would connect as somebody else, or less safely than the file says. */
static const struct unsupported {
    const char *section, *field, *cause;
} unsupported_fields[] = {
    { "user", "exec", "trainhook does not run credential plugins" INSTEAD },
    { "user", "auth-provider", "trainhook does not run credential plugins" INSTEAD },
    { "user", "username", "trainhook does not send passwords" INSTEAD },
    { "user", "as", "trainhook does not impersonate" INSTEAD },
    { "cluster", "insecure-skip-tls-verify",
      "trainhook always verifies the API server; give a certificate-authority" },
};

/* One cluster, user or context of the file. */
struct section {
    const struct reader *reader;
    const char *kind;
    json_t *value;
    struct path list, item, at;
};

/* kubectl takes an empty string as absent. */
static const char *field_of(const struct section *section, const char *field)
{
    const char *text = tree_text(section->value, field);
    return text && *text ? text : NULL;
}

static bool is_supported(const struct section *section)
{
    for (size_t i = 0; i < COUNT_OF(unsupported_fields); i++) {
        const struct unsupported *row = &unsupported_fields[i];
        bool set = field_of(section, row->field) || tree_is_true(section->value, row->field) ||
                   json_is_object(json_object_get(section->value, row->field));
        if (set && text_equal(row->section, section->kind))
            return reject(section->reader, PATH_KEY(&section->at, row->field), "%s", row->cause);
    }
    return true;
}

static bool find_section(const struct reader *reader, const char *kind, const char *name,
                         struct section *section)
{
    *section = (struct section){ .reader = reader, .kind = kind };
    section->list.key = text_format("%ss", kind);
    section->item.up = &section->list;
    section->at = (struct path){ .up = &section->item, .key = kind };
    array_each (item, tree_get(reader->document->value, section->list.key)) {
        if (!text_equal(tree_text(item, "name"), name))
            continue;
        section->item.index = item_index;
        section->value = tree_get(item, kind);
        return is_supported(section);
    }
    return reject(reader, &section->list, "none is named \"%s\"", name ? name : "");
}

static const char *beside(const char *kubeconfig, const char *file)
{
    const char *slash = strrchr(kubeconfig, '/');
    if (*file == '/' || !slash)
        return file;
    return text_format("%.*s/%s", (int)(slash - kubeconfig), kubeconfig, file);
}

static bool read_file_name(const struct section *section, const char *field, const char **file)
{
    if (!field_of(section, field))
        return true;
    *file = beside(section->reader->origin, field_of(section, field));
    return access(*file, R_OK) == 0 || reject(section->reader, PATH_KEY(&section->at, field),
                                              "cannot read %s: %s", *file, strerror(errno));
}

/* What a credential holds at the start, and the field that gave it. Zeroed if none did. */
struct pem {
    const char *field, *text;
};

static bool reject_pem(const struct section *section, const struct pem *pem, const char *cause)
{
    return reject(section->reader, PATH_KEY(&section->at, pem->field), "%s", cause);
}

static bool read_pem(const struct section *section, const char *field,
                     struct credential *credential, struct pem *pem)
{
    const char *data_field = text_format("%s-data", field);
    if (field_of(section, data_field)) {
        credential->text = base64_decode(field_of(section, data_field));
        *pem = (struct pem){ data_field, credential->text };
        return (pem->text && strstr(pem->text, "-----BEGIN ")) ||
               reject_pem(section, pem, "must be PEM in base64");
    }
    if (!read_file_name(section, field, &credential->file))
        return false;
    if (!credential->file)
        return true;
    struct span content = { 0 };
    int error = file_contents(credential->file, LONGEST_KUBECONFIG, &content);
    *pem = (struct pem){ field, content.bytes };
    return !error ||
           reject_pem(section, pem,
                      text_format("cannot read %s: %s", credential->file, strerror(error)));
}

static bool read_certificates(const struct section *section, const char *field,
                              struct credential *credential, struct pem *pem)
{
    return read_pem(section, field, credential, pem) &&
           (!pem->text || pem_has_certificates(pem->text) ||
            reject_pem(section, pem, "must hold certificates in PEM"));
}

static bool read_client_pair(const struct section *user, struct kube_config *config)
{
    struct pem chain = { 0 };
    struct pem key = { 0 };
    if (!read_certificates(user, "client-certificate", &config->certificate, &chain) ||
        !read_pem(user, "client-key", &config->key, &key))
        return false;
    if (!chain.text != !key.text)
        return reject(user->reader, &user->at, "client-certificate and client-key go together");
    const char *flaw = key.text ? pem_key_flaw(key.text, chain.text) : NULL;
    return !flaw || reject_pem(user, &key, flaw);
}

static bool read_user(const struct section *user, struct kube_config *config)
{
    if (!read_client_pair(user, config) || !read_file_name(user, "tokenFile", &config->token.file))
        return false;
    if (!config->token.file)
        config->token.text = field_of(user, "token");
    return true;
}

static void free_url(void *url)
{
    curl_url_cleanup(url);
}

static CURLU *new_url(void)
{
    CURLU *url = curl_url();
    if (!url)
        arena_abandon();
    arena_defer(free_url, url);
    return url;
}

static const char *part_of(CURLU *url, CURLUPart which)
{
    char *part = NULL;
    if (curl_url_get(url, which, &part, which == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0))
        arena_abandon();
    arena_defer(curl_free, part);
    return text_duplicate(part);
}

/* libcurl verifies the URL's host, so the name goes there and the connection is routed back. */
static bool verify_as(const char *name, CURLU *url, struct kube_config *config)
{
    const char *address =
        text_format("%s:%s", part_of(url, CURLUPART_HOST), part_of(url, CURLUPART_PORT));
    config->connect_to = text_format("::%s", address);
    config->host = text_format("Host: %s", address);
    return !curl_url_set(url, CURLUPART_HOST, strchr(name, ':') ? text_format("[%s]", name) : name,
                         0);
}

static bool is_loopback(const char *host)
{
    return text_among(host, KEYS("localhost", "[::1]")) || text_starts_with(host, "127.");
}

static bool is_proxy_url(const char *text)
{
    CURLU *url = new_url();
    return !curl_url_set(url, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) &&
           text_among(part_of(url, CURLUPART_SCHEME), KEYS("http", "https", "socks5", "socks5h"));
}

static bool read_server(const struct section *cluster, struct kube_config *config)
{
    CURLU *url = new_url();
    const char *server = field_of(cluster, "server");
    if (!text_starts_with(server, "https://") ||
        curl_url_set(url, CURLUPART_URL, server, CURLU_DISALLOW_USER))
        return reject(cluster->reader, PATH_KEY(&cluster->at, "server"), "must be an https URL");

    config->proxy = field_of(cluster, "proxy-url");
    if (config->proxy && !is_proxy_url(config->proxy))
        return reject(cluster->reader, PATH_KEY(&cluster->at, "proxy-url"),
                      "must be an http, https or socks5 URL");
    /* As for kubectl, the proxy resolves the server's name. */
    if (text_starts_with(config->proxy, "socks5:"))
        config->proxy = text_format("socks5h%s", strchr(config->proxy, ':'));
    if (!config->proxy && is_loopback(part_of(url, CURLUPART_HOST)))
        config->proxy = "";
    const char *name = field_of(cluster, "tls-server-name");
    if (name && !verify_as(name, url, config))
        return reject(cluster->reader, PATH_KEY(&cluster->at, "tls-server-name"),
                      "must be a host name");
    const char *whole = part_of(url, CURLUPART_URL);
    config->url = text_copy(whole, strlen(whole) - text_ends_with(whole, "/"));
    return true;
}

static bool read_current_context(const struct reader *reader, struct kube_config *config)
{
    const char *current = tree_text(reader->document->value, "current-context");
    if (!current || !*current)
        return reject(reader, PATH_KEY(NULL, "current-context"), "is not set");
    struct section context;
    struct section cluster;
    struct section user;
    if (!find_section(reader, "context", current, &context) ||
        !find_section(reader, "cluster", field_of(&context, "cluster"), &cluster) ||
        !read_server(&cluster, config) ||
        !read_certificates(&cluster, "certificate-authority", &config->authority,
                           &(struct pem){ 0 }))
        return false;
    const char *name = field_of(&context, "user");
    return !name || (find_section(reader, "user", name, &user) && read_user(&user, config));
}

bool kube_config_read(const char *path, struct kube_config *config, struct faults *faults)
{
    struct reader reader = { .faults = faults, .origin = path };
    struct span text;
    int error = file_contents(path, LONGEST_KUBECONFIG, &text);
    if (error)
        return reject(&reader, NULL, "%s", strerror(error));
    struct list documents = { 0 };
    if (!yaml_read(text, path, &documents, faults))
        return false;
    if (documents.count != 1)
        return reject(&reader, NULL, "a kubeconfig must hold exactly one document");
    reader.document = documents.items[0];
    return read_current_context(&reader, config);
}
