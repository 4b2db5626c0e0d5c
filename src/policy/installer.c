#include "policy/installer.h"

#include "json/tree.h"
#include "policy/version.h"
#include "workload/env.h"
#include "workload/template.h"

#define PACKAGES "TRAINHOOK_PACKAGES"
#define USER_BASE "PYTHONUSERBASE"
#define SEARCH_PATH "PYTHONPATH"
#define HOOK_DIRECTORY PIP_DIRECTORY "/site"
#define PIP_OPTIONS "--no-cache-dir", "--no-warn-script-location", "--disable-pip-version-check"

/* pip installs into a virtualenv that sees the image's packages. So it fetches only what they lack,
 * and replaces none of them. That virtualenv is laid out as a user base is, which is how most
 * Pythons find it. One that ignores the user base is led there by a sitecustomize on PYTHONPATH.
 * Both variables hide what the image had in them, so the script notes that, and puts it back.
 *
 * Stored jobs hold this text: a change needs a new version of the plan. */
/* clang-format off */
static const char script[] =
    "import sys\n"
    "sys.path = [entry for entry in sys.path if entry]\n"
    "import os, shutil, site, sysconfig, venv\n"
    "home, hook = '" PIP_DIRECTORY "', '" HOOK_DIRECTORY "'\n"
    "ours = sysconfig.get_path('purelib', 'posix_user', {'userbase': home})\n"
    "user = [site.USER_SITE] if site.ENABLE_USER_SITE and site.USER_SITE != ours else []\n"
    "path = os.environ.get('" SEARCH_PATH "')\n"
    "path = [entry for entry in path.split(':') if entry != hook] if path else []\n"
    "venv.create(home, symlinks=True)\n"
    "if os.path.exists(sys.prefix + '/pip.conf'):\n"
    "    shutil.copyfile(sys.prefix + '/pip.conf', home + '/pip.conf')\n"
    "with open(ours + '/trainhook.pth', 'w') as file:\n"
    "    file.write(f'import site, sys; list(map(site.addsitedir, {user!a} + '\n"
    "               f'({site.getsitepackages()!a} if sys.prefix == {home!a} else [])))')\n"
    "os.makedirs(hook, exist_ok=True)\n"
    "with open(hook + '/sitecustomize.py', 'w') as file:\n"
    "    file.write(f'''import os, site, sys\n"
    "at = sys.path.index({hook!a})\n"
    "sys.path[at:at + 1] = [p for p in map(os.path.abspath, {path!a}) if p not in sys.path]\n"
    "if sys.version_info[:2] == {sys.version_info[:2]} and {ours!a} not in sys.path:\n"
    "    later = [p for p in sys.path if p.startswith(tuple(site.getsitepackages()))]\n"
    "    sys.path[:] = [p for p in sys.path if p not in later]\n"
    "    site.addsitedir({ours!a})\n"
    "    sys.path += later\n"
    "del sys.modules[__name__]\n"
    "import sitecustomize''')\n"
    "python = home + '/bin/python3'\n"
    "os.execv(python, [python, '-m', 'pip', 'install', '--no-user', *sys.argv[1:]])\n";
/* clang-format on */

static json_t *variable(const char *name, const char *value)
{
    return json_pack("{s:s, s:s}", "name", name, "value", value);
}

struct override *installer_override(json_t *requirements, int64_t version, const char *label)
{
    const char *mark = version < SINCE_PIP_VIRTUALENV ? USER_BASE : PACKAGES;
    json_t *main = json_pack("{s:[o], s:[{s:s, s:s}]}", "env", variable(mark, PIP_DIRECTORY),
                             "volumeMounts", "name", PIP_CONTAINER, "mountPath", PIP_DIRECTORY);
    json_t *installer = json_pack("{s:s, s:[s,s,s,s,s,s], s:O, s:O}", "name", PIP_CONTAINER,
                                  "command", "python3", "-c", script, PIP_OPTIONS, "args",
                                  requirements, "volumeMounts", tree_get(main, "volumeMounts"));
    if (version < SINCE_PIP_VIRTUALENV) {
        json_object_update(installer, main);
        tree_put(installer, KEYS("command"),
                 json_pack("[s,s,s,s,s,s,s,s]", "python3", "-m", "pip", "install", "--user",
                           PIP_OPTIONS));
    }
    struct override *override =
        override_from(json_pack("{s:[{s:s, s:{}}], s:[o], s:[o]}", "volumes", "name", PIP_CONTAINER,
                                "emptyDir", "initContainers", installer, "containers", main),
                      label);
    override->only_where_it_trains = version >= SINCE_PIP_VIRTUALENV;
    /* Its image is not known until the main container is merged. */
    list_each (struct container_override, container, &override->containers)
        container->adds = container->inherits = container->init;
    return override;
}

/* The root file system may be read-only, and the image's Python managed by its distribution. */
static json_t *installer_env(json_t *main_env)
{
    json_t *all = json_array();
    json_array_extend(all, main_env);
    json_array_append_new(all, variable("TMPDIR", PIP_DIRECTORY));
    json_array_append_new(all, variable("PIP_BREAK_SYSTEM_PACKAGES", "1"));

    const struct table last = items_by_name(all);
    json_t *env = json_array();
    array_each (entry, all)
        if (table_get(&last, tree_text(entry, "name")) == entry)
            json_array_append(env, entry);
    return env;
}

static bool has_all_it_refers_to(const json_t *mount, const struct table *env)
{
    const struct list names =
        env_references(json_pack("{s:O?}", "value", tree_get(mount, "subPathExpr")));
    list_each (const char, name, &names)
        if (!table_get(env, name))
            return false;
    return true;
}

/* A subPathExpr may need a variable that the controller gives only to the main container. */
static json_t *installer_mounts(const json_t *main)
{
    const struct table env = items_by_name(tree_get(main, "env"));
    json_t *mounts = json_array();
    array_each (mount, tree_get(main, "volumeMounts"))
        if (has_all_it_refers_to(mount, &env))
            json_array_append(mounts, mount);
    return mounts;
}

struct list installer_inherited_settings(json_t *main, int64_t version)
{
    static const char *const inherited[][4] = {
        { "image" },
        { "imagePullPolicy" },
        { "envFrom" },
        { "securityContext" },
        { "resources", "requests", "cpu" },
        { "resources", "requests", "memory" },
        { "resources", "limits", "cpu" },
        { "resources", "limits", "memory" },
    };
    json_t *installer =
        json_pack("{s:s, s:o}", "name", PIP_CONTAINER, "env", installer_env(tree_get(main, "env")));
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        tree_put(installer, inherited[i], tree_at(main, inherited[i]));
    if (version >= SINCE_PIP_VIRTUALENV) {
        tree_put(installer, KEYS("workingDir"), tree_get(main, "workingDir"));
        tree_put(installer, KEYS("volumeMounts"), installer_mounts(main));
    }
    struct override *override =
        override_as_of(version, json_pack("{s:[o]}", "initContainers", installer), PIP_CONTAINER);
    return ((struct container_override *) override->containers.items[0])->settings;
}

static json_t *variable_of(const json_t *container, const char *name)
{
    return tree_find(tree_get(container, "env"), "name", name);
}

static bool lacks_the_hook(const json_t *container)
{
    const char *path = tree_text(variable_of(container, SEARCH_PATH), "value");
    return variable_of(container, PACKAGES) && !(path && strstr(path, HOOK_DIRECTORY));
}

/* A value that comes from elsewhere is replaced: the installer had it, and the hook restores it. */
static void add_hook(json_t *container)
{
    const json_t *own = variable_of(container, SEARCH_PATH);
    const char *path = tree_text(own, "value") ? tree_text(own, "value") : "";
    json_t *hooked =
        variable(SEARCH_PATH, text_format(HOOK_DIRECTORY "%s%s", *path ? ":" : "", path));
    json_t *env = tree_edit_array(container, KEYS("env"));
    array_each (entry, env)
        if (entry == own)
            json_array_set(env, entry_index, hooked);
    if (!own)
        json_array_append(env, hooked);
    if (!variable_of(container, USER_BASE))
        json_array_append(env, variable(USER_BASE, PIP_DIRECTORY));
}

json_t *with_packages_on_path(json_t *pod)
{
    if (!tree_find(tree_get(pod, "spec", "initContainers"), "name", PIP_CONTAINER))
        return pod;
    const char *const *containers = KEYS("spec", "containers");
    json_t *draft = tree_draft(pod);
    array_each (container, tree_at(pod, containers))
        if (lacks_the_hook(container))
            add_hook(tree_edit_item(tree_edit_array(draft, containers), container_index));
    return draft;
}
