/* The clashes of ports, names and DNS. */
#include "merge/clash_rows.h"

static const char *const ports[] = { "ports", NULL };

static const char *text_or(const char *text, const char *fallback)
{
    return text && *text ? text : fallback;
}

/* The first two of the role's ports that have one key. */
static struct list twin_ports(const struct role_merge *role,
                              const char *(*key_of)(const struct ballot *, const json_t *port))
{
    struct list twins = { 0 };
    struct table used = { 0 };
    const struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots) {
        array_each (port, tree_at(ballot->result, ports)) {
            const char *key = key_of(ballot, port);
            struct part *part =
                part_new((struct part){ ballot, ports, .item = true, .value = port });
            if (table_get(&used, key)) {
                list_add(&twins, table_get(&used, key));
                list_add(&twins, part);
                return twins;
            }
            if (key)
                table_put(&used, key, part);
        }
    }
    return twins;
}

/* Init containers run alone. */
static const char *address(const struct ballot *ballot, const json_t *port, const char *number)
{
    if (tree_count(tree_get(port, number), 0) == 0)
        return NULL;
    return text_format(
        "%s %s %s %s", ballot->init ? ballot->container : "", tree_dump(tree_get(port, number)),
        text_or(tree_text(port, "protocol"), "TCP"), text_or(tree_text(port, "hostIP"), ""));
}

static const char *by_container_port(const struct ballot *ballot, const json_t *port)
{
    return address(ballot, port, "containerPort");
}

static const char *by_host_port(const struct ballot *ballot, const json_t *port)
{
    return address(ballot, port, "hostPort");
}

static const char *by_name(const struct ballot *ballot, const json_t *port)
{
    const char *name = text_or(tree_text(port, "name"), NULL);
    return name ? text_format("%s %s", ballot->container, name) : NULL;
}

static struct list twins_on_the_host(const struct part *host_network)
{
    return twin_ports(host_network->ballot->role, by_container_port);
}

static struct list twin_host_ports(const struct role_merge *role)
{
    return twin_ports(role, by_host_port);
}

static struct list twin_names(const struct role_merge *role)
{
    return twin_ports(role, by_name);
}

static bool is_forwarded(const struct part *port)
{
    int64_t host_port = tree_count(tree_get(port->value, "hostPort"), 0);
    return host_port && host_port != tree_count(tree_get(port->value, "containerPort"), 0);
}

static bool is_none(const struct part *part)
{
    return reads(part, "None");
}

static bool has_items(const struct part *part)
{
    return json_array_size(part->value) > 0;
}

/* clang-format off */
const struct clash_row network_clashes[] = {
    { "on the host's network a port can be used only once",
      { POD("hostNetwork"), .is = is_true }, .with = twins_on_the_host, .always_refused = true },
    { "on the host's network a hostPort must be the containerPort",
      { OWN("ports"), .take = EACH, .is = is_forwarded },
      { POD("hostNetwork"), .is = is_true }, .always_refused = true },
    { "a hostPort can be used only once", .in_role = twin_host_ports },
    { "a container's ports must have different names", .in_role = twin_names },
    { "dnsPolicy None needs a name server",
      { POD("dnsPolicy"), .is = is_none },
      { POD("dnsConfig", "nameservers"), .is = has_items }, .needs = true },
    { "a Pod on the host's network has the host's name",
      { POD("hostnameOverride") }, .other = { POD("hostNetwork"), .is = is_true } },
    { "a Pod can have its host name from only one of them",
      { POD("hostnameOverride") }, .other = { POD("setHostnameAsFQDN"), .is = is_true } },
    { 0 },
};
/* clang-format on */
