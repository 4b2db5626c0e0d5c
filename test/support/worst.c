#include "support/worst.h"

#define TOO_MUCH "too much to merge"
#define TOO_MUCH_TO_RESOLVE "too much to resolve"
#define NO_MEMORY "MiB of memory that trainhook gives one"

#define YAML(text) "'trainhook.io/pod-spec-overrides':`" text "`"
#define CLAIMS(templates) "'trainhook.io/volume-claim-templates':`[" templates "]`"
#define SIZED(size)                                                                                \
    "'spec':{'accessModes':['ReadWriteMany'],'resources':{'requests':{'storage':'" size "'}}}"
#define CLAIM(members) "{'metadata':{'name':'t#'}," SIZED("1Gi") members "}"
#define TERMS(terms)                                                                               \
    "'affinity':{'nodeAffinity':{'requiredDuringSchedulingIgnoredDuringExecution':{"               \
    "'nodeSelectorTerms':[" terms "]}}}"
#define EXISTS(key) "{'key':'" key "','operator':'Exists'}"
#define TERM(requirements) "{'matchExpressions':[" requirements "]}"
#define EVERY(members) "'containers':[{'name':'*'," members "}]"
#define INIT(count) "'initContainers':[<" #count ":{'name':'i#'}>]"
#define POD(spec)                                                                                  \
    "{'apiVersion':'v1','kind':'Pod','metadata':{'name':'p','labels':{'trainhook.io/managed':"     \
    "'true','training.kubeflow.org/replica-type':'worker','training.kubeflow.org/replica-index':"  \
    "'0'},'ownerReferences':[{'apiVersion':'kubeflow.org/v1','kind':'PyTorchJob','name':'j','uid'" \
    ":'u','controller':true}]},'spec':{" spec "}}"
#define TRAINJOB(annotations, spec)                                                                \
    "{'apiVersion':'trainer.kubeflow.org/v1alpha1','kind':'TrainJob'," METADATA(                   \
        annotations) ",'spec':{'runtimeRef':{'name':'r'}" spec "}}"
#define RUNTIME_WITH(spec, count, pod)                                                             \
    "[{'kind':'ClusterTrainingRuntime','metadata':{'name':'r'},'spec':{" spec                      \
    "'template':{'spec':{"                                                                         \
    "'replicatedJobs':[<" #count ":{'name':'r#','template':{'metadata':{'labels':{'trainer."       \
    "kubeflow.org/trainjob-ancestor-step':'trainer'}},'spec':{" TEMPLATE(pod) "}}}>]}}}}]"
#define RUNTIME(count, pod) RUNTIME_WITH("", count, pod)
#define NODE "'containers':[{'name':'node'}]"
#define SHM                                                                                        \
    "'defaults':[{'volumes':[{'name':'v','emptyDir':{}}]," EVERY(                                  \
        "'volumeMounts':[{'name':'v','mountPath':'/v'}]") "}]"

/* clang-format off */
const struct request_pattern worst_requests[] = {
    /* Parsing. */
    { "deep JSON", "nested more than", JOB("", "'x':<1000=[><1000=]>") },
    { "millions of values", NO_MEMORY, JOB("", "'x':[<2000000:{}>]") },
    { "one long string", NULL, JOB("", MAIN(",'x':'<300000=0123456789>'")) },
    { "deep YAML", "nested more than", JOB(YAML("<100000=[>"), MAIN("")) },
    { "deep YAML blocks", "nested more than", JOB(YAML("<100000=- >"), MAIN("")) },
    { "YAML at the depth limit", NO_MEMORY,
      JOB(YAML("x: <98=[><1500000:a><98=]>"), MAIN("")) },
    { "alias bomb", "aliases expand",
      JOB(YAML("[&a [<99:x>], &b [<99:*a>], &c [<99:*b>], &d [<99:*c>], [<99:*d>]]"), MAIN("")) },
    { "aliases of a long string", "aliases expand",
      JOB(YAML("[&a <1000000=x>, <1000:*a>]"), MAIN("")) },
    { "aliases of a long key", "aliases expand",
      JOB(YAML("[&a {? <1000000=x> : 1}, <1000:*a>]"), MAIN("")) },
    { "YAML directives", "%TAG directives", JOB(YAML("<100000=%TAG !t#! x\n>--- []"), MAIN("")) },
    { "YAML documents", "must be one list", JOB(YAML("<10000=--- []\n>"), MAIN("")) },
    { "unknown fields", "more, left out",
      JOB(OVERRIDES("{'containers':[{<5000:'<50=x>#':1>}]}"), MAIN("")) },
    { "unknown annotations", "more, left out", JOB("<5000:'trainhook.io/<50=x>#':''>", MAIN("")) },
    { "faults below a long key", "more, left out",
      JOB(OVERRIDES("{'containers':[{'resources':{'limits':{'<1000000=x>':[<50000:1>]}}}]},<50000:1>"), MAIN("")) },
    { "long quantities", "more, left out",
      JOB("", "'containers':[<100:{'name':'c#','resources':{'limits':{'cpu':'<30000=9>x'}}}>]") },

    /* Products in the merge. */
    { "too many roles", "more than 1000 roles", JOB_OF_ROLES("", ROLES(50000, "")) },
    { "roles x entries", TOO_MUCH,
      JOB_OF_ROLES(OVERRIDES("<20000:{}>"), ROLES(1000, MAIN(""))) },
    { "roles x containers x variables", TOO_MUCH,
      JOB_OF_ROLES(OVERRIDES("<1000:{" EVERY("'env':[{'name':'A'}]") "}>"),
                   ROLES(100, CONTAINERS(100))) },
    { "containers x empty wildcards", TOO_MUCH,
      JOB(OVERRIDES("{'containers':[<20000:{'name':'*'}>]}"), CONTAINERS(20000)) },
    { "containers x a long value", TOO_MUCH,
      JOB(OVERRIDES("{" EVERY("'args':['<1000000=x>']") "}"), CONTAINERS(10000)) },
    { "roles x targets", "does not exist",
      JOB_OF_ROLES(OVERRIDES("{'targetJobs':[<100000:'x#'>]}"), ROLES(1000, MAIN(""))) },
    { "unknown roles", "does not exist",
      JOB_OF_ROLES(OVERRIDES("{'targetJobs':[<3000:'<50=x>#'>]}"), "<1000:'<50=r>#':{'template':{}}>") },
    { "unknown containers", "does not exist",
      JOB(OVERRIDES("{'containers':[<10000:{'name':'<55=x>#'}>]}"),
          "'containers':[<1000:{'name':'<55=c>#'}>]") },
    { "unknown containers of many roles", "does not exist",
      JOB_OF_ROLES(OVERRIDES("{'containers':[<10000:{'name':'x#'}>]}"), ROLES(30, CONTAINERS(500))) },
    { "a long role name x containers", "does not exist",
      JOB_OF_ROLES(OVERRIDES("<3000:{'targetJobs':['w']}>"),
                   "'<1000000=r>':{" TEMPLATE(CONTAINERS(10000)) "}") },
    { "a long role name x faults", NO_MEMORY,
      JOB_OF_ROLES(OVERRIDES("<2:{" EVERY("'image':'i#'") "}>"),
                   "'<1000000=r>':{" TEMPLATE(CONTAINERS(10000)) "}") },
    { "a long container name x variables", NULL,
      JOB(OVERRIDES("{'containers':[{'env':[<20000:{'name':'A#'}>]}]}"),
          "'containers':[{'name':'<2000000=c>'}]") },
    { "conflicts in every role", "and 980 more: nodeSelector",
      JOB_OF_ROLES(OVERRIDES("<2:{'nodeSelector':{<20:'k#':'a'>}},{'nodeSelector':{<20:'k#':'b'>}}>"),
                   ROLES(1000, MAIN(""))) },
    { "a long value x its rivals", "equal precedence",
      JOB(OVERRIDES("{'containers':[{'args':[<100000:'a'>]}]},<10000:{'containers':[{'args':['b']}]}>"),
          MAIN("")) },
    { "containers x rivals for a default's volume", NULL,
      JOB(OVERRIDES("{'volumes':[<20000:{'name':'v','emptyDir':{}}>]}"), CONTAINERS(3000)),
      "[" POLICY(SHM) "]" },
    { "containers x a long volume of a default's name", NULL,
      JOB("", CONTAINERS(5000) ",'volumes':[{'name':'v','emptyDir':{<100000:'k#':null>}}]"),
      "[" POLICY(SHM) "]" },
    { "containers x rivals for a Pod's user", TOO_MUCH,
      JOB(OVERRIDES("<10000:{'securityContext':{'runAsUser':1}}>"), CONTAINERS(10000)) },
    { "a Job's containers x those that are stored", NULL,
      "{'apiVersion':'batch/v1','kind':'Job'," METADATA(OVERRIDES("{" EVERY("'imagePullPolicy':'Never'") "}"))
      ",'spec':{'template':{'metadata':{'labels':{'trainhook.io/managed':'true'}},'spec':{"
      "'containers':[<10000:{'name':'c#','image':'i','imagePullPolicy':'Always'}>]}}}}" },
    { "containers x a Warn policy's limits", TOO_MUCH,
      JOB("", "'containers':[<100:{'name':'c#','resources':{'requests':{'cpu':2}}}>]"),
      "[" POLICY("'onViolation':'Warn','enforced':[<1000:{" EVERY("'resources':{'limits':{'cpu':1}}") "}>]") "]" },
    { "roles x variables that count Pods", NULL,
      "{'apiVersion':'kubeflow.org/v1','kind':'XGBoostJob',"
      METADATA(OVERRIDES("{'containers':[{'env':[{'name':'A','value':'<500=$(WORKER_PORT)>'}]}]}"))
      ",'spec':{'xgbReplicaSpecs':{" "<300:'r#':{'replicas':0," TEMPLATE(MAIN("")) "}>" "}}}" },

    /* Affinity. */
    { "terms x terms", "more than 256 terms",
      JOB(OVERRIDES("<30:{" TERMS(TERM(EXISTS("a#")) "," TERM(EXISTS("b#"))) "}>"), MAIN("")) },
    { "a term that every entry narrows", NO_MEMORY,
      JOB(OVERRIDES("<10000:{" TERMS(TERM(EXISTS("a#"))) "}>"), MAIN("")) },
    { "a long requirement that every entry narrows", NO_MEMORY,
      JOB(OVERRIDES("<10000:{" TERMS(TERM(EXISTS("a"))) "}>"),
          MAIN("") "," TERMS(TERM("{'key':'k','operator':'In','values':[<100000:'v'>]}"))) },
    { "terms x long requirements", TOO_MUCH,
      JOB(OVERRIDES("{" TERMS(TERM("{'key':'k','operator':'In','values':['<1000000=v>']}") "," TERM(EXISTS("a"))) "}"),
          MAIN("") "," TERMS("<10000:" TERM(EXISTS("a")) ">")) },
    { "many tolerations", NULL,
      JOB(OVERRIDES("{'tolerations':[<20000:{'key':'a#'}>]}"),
          MAIN("") ",'tolerations':[<20000:{'key':'b#'}>]") },

    /* Variables. */
    { "a chain of references", NULL,
      JOB(OVERRIDES("{'containers':[{'env':[<20000:{'name':'A#','value':'$(A#0)$(A#1)$(A1#)'}>]}]}"),
          MAIN("")) },
    { "references that never close", NULL,
      JOB(OVERRIDES("{'containers':[{'env':[{'name':'A','value':'<500000=$(>'}]}]}"), MAIN("")) },
    { "a long variable name x late references", NULL,
      JOB(OVERRIDES("{'containers':[{'env':[{'name':'<500000=A>','value':'<100000=$(B)>'},{'name':'B','value':'$(<500000=A>)'}]}]}"),
          MAIN("")) },
    { "init containers x framework variables", "too much",
      POD(MAIN(",'env':[<20000:{'name':'PET_#'}>]") "," INIT(20000)) },
    { "init containers x a long framework variable", "too much",
      POD(MAIN(",'env':[{'name':'TF_CONFIG','value':'<2000000=x>'}]") "," INIT(50000)) },
    { "framework variables that refer to a long name", NULL,
      POD(MAIN(",'env':[<20000:{'name':'PET_#','value':'$(A)'}>,{'name':'A','value':'<1000000=x>'}]") "," INIT(1)) },
    { "rank-env x containers", NO_MEMORY,
      JOB("'trainhook.io/rank-env':'<200000:x#>'", CONTAINERS(10000)) },
    { "rank-env x roles", TOO_MUCH,
      JOB_OF_ROLES(OVERRIDES("{'metadata':{'annotations':{'trainhook.io/rank-env':'<50000:pytorch>'}}}"),
                   ROLES(1000, MAIN(""))) },

    /* Volumes and claims. */
    { "mounts of no volume", "more, left out",
      JOB("", MAIN(",'volumeMounts':[<10000:{'name':'x#','mountPath':'/#'}>]")
          ",'volumes':[<10000:{'name':'v#'}>]") },
    { "mounts at the path of a long name", NO_MEMORY,
      JOB("", MAIN(",'volumeMounts':[{'name':'<1000000=x>','mountPath':'/'},<10000:{'name':'x#','mountPath':'/'}>]")) },
    { "mounts x a volume of slashes", "more, left out",
      JOB("", MAIN(",'volumeMounts':[<10000:{'name':'x','mountPath':'/#'}>]")
          ",'volumes':[{'name':'<1000000=/>'}]") },
    { "mounts x a controller's path of slashes", NULL,
      "{'apiVersion':'kubeflow.org/v2beta1','kind':'MPIJob'," METADATA("") ",'spec':{'sshAuthMountPath':'<1000000=/>',"
      "'mpiReplicaSpecs':{'Worker':{" TEMPLATE(MAIN(",'volumeMounts':[<30000:{'name':'v','mountPath':'/#'}>]") ",'volumes':[{'name':'v'}]") "}}}}" },
    { "containers x a policy's mounts of no volume", "more, left out", JOB("", CONTAINERS(200)),
      "[" POLICY("'enforced':[<1000:{" EVERY("'volumeMounts':[{'name':'v','mountPath':'/v'}]") "}>]") "]" },
    { "containers x a default's mounts of no volume", NULL, JOB("", CONTAINERS(200)),
      "[" POLICY("'defaults':[<1000:{" EVERY("'volumeMounts':[{'name':'v','mountPath':'/v'}]") "}>]") "]" },
    { "many shorthand mounts", NULL, JOB("'trainhook.io/mounts':'<10000:v#:/#>'", MAIN("")) },
    { "labels x keys to spread by", NULL,
      JOB(OVERRIDES("{'metadata':{'labels':{<20000:'k#':'v'>}}}"),
          MAIN("") ",'topologySpreadConstraints':[{'maxSkew':1,'topologyKey':'z','whenUnsatisfiable':'DoNotSchedule',"
          "'labelSelector':{},'matchLabelKeys':[<20000:'k#'>]}]") },
    { "many packages", NULL, JOB("'trainhook.io/pip-packages':'<100000=p# >'", MAIN("")) },
    { "too many claim templates", "the limit is 50",
      JOB(CLAIMS("<5000:" CLAIM(",'mountPath':'/#'") ">"), MAIN("")) },
    { "claims x roles x targets", "does not exist",
      JOB_OF_ROLES(CLAIMS(CLAIM(",'targetJobs':[<100000:'x'>]")),
                   ROLES(1000, MAIN("") ",'volumes':[<10:{'name':'t0'}>]")) },
    { "volumes x a claim's targets", "does not exist",
      JOB(CLAIMS(CLAIM(",'targetJobs':[<100000:'x'>]")),
          MAIN("") ",'volumes':[<30000:{'name':'t0','persistentVolumeClaim':{'claimName':'t0.unresolved.trainhook.io'}}>]") },
    { "claims x roles x overrides", TOO_MUCH,
      JOB_OF_ROLES(CLAIMS(CLAIM("")) "," OVERRIDES("{'volumes':[<20000:{'name':'v#','emptyDir':{}}>]}"), ROLES(1000, MAIN(""))) },
    { "a claim's long size x volumes of its name", "is not a quantity",
      JOB(CLAIMS("{'metadata':{'name':'t'},'scope':'Pod','mountPath':'/t'," SIZED("<200000=0>1") "}"),
          MAIN("") ",'volumes':[<5000:{'name':'t','ephemeral':{'volumeClaimTemplate':{" SIZED("1") "}}}>]") },
    { "claims x mounts", "nothing mounts it",
      JOB(CLAIMS("<50:" CLAIM("") ">"),
          MAIN(",'volumeMounts':[<50000:{'name':'v','mountPath':'/#'}>]") ",'volumes':[{'name':'v'}]") },
    { "policies' claims that are left out one by one", NULL,
      JOB("", MAIN(",'volumeMounts':[<30000:{'name':'v','mountPath':'/#'}>]") ",'volumes':[{'name':'v'}]"),
      "[" POLICY("'volumeClaimTemplates':[<50:" CLAIM(",'mountPath':'/#'") ">]") "]" },
    { "claims of two billion replicas", NULL,
      JOB_OF_ROLES(CLAIMS("<50:" CLAIM(",'mountPath':'/#'") ">"),
                   "'Launcher':{" TEMPLATE(MAIN("")) "},'Other':{'replicas':2000000000," TEMPLATE(MAIN("")) "}"),
      .cluster = "[<10000:{'kind':'PersistentVolumeClaim','metadata':{'name':'t1-j-other-x#'}}>]" },
    { "injected volumes x a Job's own", NULL,
      "{'apiVersion':'batch/v1','kind':'Job'," METADATA("'trainhook.io/injected-volumes':'<8000:i#>'")
      ",'spec':{" TEMPLATE(MAIN(",'volumeMounts':[<8000:{'name':'i#','mountPath':'/#'}>]") ",'volumes':[<12000:{'name':'v#'}>]") "}}" },

    /* Policies and the plan. */
    { "a plan that is too long", "would be longer than", JOB("", MAIN("")),
      "[<2000:" POLICY("'rules':{'maxPods':9}") ">]" },
    { "a forged plan", NULL, JOB("'trainhook.io/plan':'<1000000=[>'", MAIN("")) },
    { "rules x containers", NULL, JOB("", CONTAINERS(20000)),
      "[<50:" POLICY("'rules':{'allowedImages':[<10:'*x#*y'>,'i'],'maxResources':{'cpu':1}}") ">]" },
    { "a long policy, which only /validate reads", NULL, POLICY("'defaults':[<10000:{'<60=x>':1}>]") },

    /* Conditions, variables and constraints. */
    { "roles x conditions", TOO_MUCH_TO_RESOLVE,
      JOB_OF_ROLES(OVERRIDES("<2000:{'when':{'minPods':1}}>"), ROLES(1000, MAIN(""))) },
    { "patterns x a long resource name", TOO_MUCH_TO_RESOLVE,
      JOB(OVERRIDES("{'when':{'requests':{<2000:'*aab#*':{'max':0}>}}}"),
          MAIN(",'resources':{'limits':{'<1000000=a>':1}}")) },
    { "patterns x containers x resources", TOO_MUCH_TO_RESOLVE,
      JOB(OVERRIDES("{'when':{'requests':{'*':{'min':0}}}}"),
          "'containers':[<5000:{'name':'c#','resources':{'limits':{'a.io/d#':1}}}>]") },
    { "uses x a long variable", TOO_MUCH_TO_RESOLVE,
      JOB(OVERRIDES("{'containers':[{'args':['<10000=$(main.image)>']}]}"),
          "'containers':[{'name':'c','image':'<1000000=i>'}]") },
    { "uses x containers", TOO_MUCH_TO_RESOLVE,
      JOB(OVERRIDES("{'containers':[{'args':['<10000=$(main.image)>']}]}"), CONTAINERS(20000)) },
    { "conditions x the values that they read", TOO_MUCH_TO_RESOLVE,
      JOB(OVERRIDES("<5000:{'when':{'nodeSelector':{'a#':['x']}}}>,<5000:{'when':{'minPods':1},'nodeSelector':{'b#':'x'}}>"),
          MAIN("")) },
    { "variables that never close", NULL,
      JOB(OVERRIDES("{'containers':[{'args':['<200000=$(job.>']}]}"), MAIN("")) },
    { "roles x unknown targets of a condition", "does not exist",
      JOB_OF_ROLES(OVERRIDES("{'when':{'minPods':1},'targetJobs':[<3000:'<50=x>#'>]}"), "<1000:'<50=r>#':{'template':{}}>") },
    { "items to join", NULL,
      JOB(OVERRIDES("<2000:{'containers':[{'env':[{'name':'A','value':'<20:x#>,#','join':','}]}]}>"),
          MAIN(",'env':[{'name':'A','value':'<100000:y#>'}]")) },
    { "names to decline x named defaults", NULL,
      JOB("'trainhook.io/skip-defaults':'<1000:<58=x>#>'", MAIN("")),
      "[" POLICY("'defaults':[<1000:{'name':'<58=y>#'}>]") "]" },
    { "constraints x variables", "too much to judge",
      JOB("", MAIN(",'env':[<30000:{'name':'A#','value':'v'}>]")),
      "[" POLICY("'rules':{'constraints':[<500:{'path':'containers[*].env[*].value','notIn':['x#']}>]}") "]" },
    { "patterns x violations", "more, left out",
      JOB("", MAIN(",'env':[<5000:{'name':'A#','value':'v'}>]")),
      "[" POLICY("'rules':{'constraints':[{'path':'containers[*].env[*].value','notIn':['v',<2000:'x#'>]}]}") "]" },

    /* TrainJobs. */
    { "roles x spec.trainer", NO_MEMORY, TRAINJOB("", ",'trainer':{'env':[<30000:{'name':'A#'}>]}"),
      .cluster = RUNTIME(1000, NODE) },
    { "resources x roles that share resourcesPerNode", TOO_MUCH,
      TRAINJOB(OVERRIDES("{'containers':[{'resources':{'limits':{<30:'a.io/d#':1>}}}]}"), ""),
      .cluster = RUNTIME_WITH("'mlPolicy':{},", 900, NODE) },
    { "native entries", TOO_MUCH,
      TRAINJOB("", ",'podTemplateOverrides':[<20000:{'targetJobs':[{'name':'r0'}],'spec':{}}>]"),
      .cluster = RUNTIME(1000, NODE) },
    { "native entries x a long volume", NULL,
      TRAINJOB("", ",'podSpecOverrides':[<15000:{'targetJobs':[{'name':'r0'}],'volumes':[{'name':'v','emptyDir':{}}]}>]"),
      .cluster = RUNTIME(1, NODE ",'volumes':[{'name':'v',<50000:'k#':1>}]") },
    { "native terms x long terms", "equal precedence",
      TRAINJOB("", ",'podSpecOverrides':[<5000:{'targetJobs':[{'name':'r0'}]," TERMS(TERM(EXISTS("a#"))) "}>]"),
      .cluster = RUNTIME(1, NODE) },
    { "a TrainJob's plan that is too long", "would be longer than",
      TRAINJOB(OVERRIDES("{'containers':[{'args':['<10000=x>']}]}"), ""),
      .cluster = RUNTIME(1000, NODE) },
};
/* clang-format on */

const size_t worst_request_count = COUNT_OF(worst_requests);
