# verdicts.jq: judges cases. Each has gained `bare` and `ruled`: the job's `refusal`, the `rejections` of
# its children and Pods, and the `fields` that its Pods have. Some have `firm` too.

# The keys that lead to each value, as in "containers.env.name".
def fields: [paths(type | . != "object" and . != "array") | map(strings) | join(".")] | unique;

def outcome: {
    refusal: .[0].refusal, rejections: [.[1:][].refusal // empty],
    fields: ([.[].created | select(.kind == "Pod") | .spec + {metadata}] | fields)};

def admitted: .refusal == null;
def sound: .bare | admitted and .rejections == [];
def acting: .policies[] | select((.excused or .value.when.minPods == 99 and .constraint == null) | not);
def to_blame: [acting | select(.mode == "Deny" or .invalid).name];

# Whether only the job under its Deny policies alone can tell why it was refused. A constraint may
# refuse what a default adds.
def in_doubt:
    sound and (.ruled | admitted | not) and to_blame != [] and any(acting; .mode != "Deny") and
    all(acting; .invalid or (.mode == "Deny" and .constraint) | not);

# A Status in few words, without what differs from case to case.
def cause:
    (.details.causes[0] // {} | select(.field).message) // .message |
    sub("^admission webhook [^:]*: ([0-9]+ faults:\n *- )?"; "") | split("\n")[0] |
    gsub("\"[^\"]*\"|\\[[^]]*\\]|\\{.*\\}|case-[-a-z0-9]*|[0-9]+"; "_") |
    sub("^(Master|Worker|workers|job|node): "; "") | gsub("initC"; "c") | .[:160];

def fault($status): {
    cause: ($status | cause),
    example: ("\(del(.bare, .ruled, .firm, .unloadable) | del(.policies[].priority) | tojson)\n    " +
              ($status.message[:400] | gsub("\n *"; " ")))};

# Whether a job's own priority or preemptionPolicy is right depends on the cluster's classes, which
# trainhook does not read.
def rejected_pods:
    select(any(.bare.rejections[]; .message | contains("priority admission controller")) | not) |
    fault((.bare.rejections + .ruled.rejections)[0] // empty);

def needless_refusals: select(sound and (to_blame == [] or (.firm and (.firm | admitted)))) | fault(.ruled.refusal // empty);

def unexplained_refusals:
    select(sound and to_blame != []) | (.ruled.refusal // empty) as $status |
    select(any(to_blame[]; inside($status.message)) | not) | fault($status);

def needless_load_faults:
    .unloadable[] | select(.invalid or (.error | contains(" reads; ")) | not) | {cause: .error, example: tojson};

def failed_calls: fault(.bare, .ruled | .refusal // empty | select(.code >= 500 or .code == 404));

# For each default of a sound and admitted job: whether the Pods gained the fields that it has.
# A TrainJob skips some defaults whatever they meet, so it does not count.
def defaults:
    select(sound and (.ruled | admitted) and .kind != "trainjob") | . as $case |
    acting | select(.mode == "default").value | select(.when == null) |
    del(.targetJobs, .job, .volumes, .initContainers[]?.position, (.. | objects | .join)) |
    fields - $case.bare.fields | select(. != []) | {applied: (. - $case.ruled.fields == [])};

def figures: {
    cases: length,
    sound: map(select(sound)) | length,
    refused_bare: map(select(.bare | admitted | not)) | length,
    admitted_ruled: map(select(.ruled | admitted)) | length,
    refused_by_policy: map(select(sound and to_blame != [] and (.ruled | admitted | not))) | length,
    defaults_applied: map(defaults | select(.applied)) | length,
    defaults_left_out: map(defaults | select(.applied | not)) | length,
    kinds: map(select(.ruled.fields != []).kind) | unique | length};

# The syntax that fewer than three of these cases have in an admitted job.
def rare_syntax:
    map(select(.ruled | admitted) | {overrides, policies} | tojson) as $texts |
    ["when", "join", "capabilities", "job", "constraint", "excused"] | map("\"\(.)\":") +
    ["$(job.name)", "$(job.role)", "$(job.labels.missing)", "$(main.image)", "$(main.limits."] |
    map(select(. as $word | $texts | map(select(contains($word))) | length < 3));

# The paths of FIELD_ROWS in the text of fields.h, as `fields` spells them.
def rows:
    scan("ROW\\(FIELD_\\w+, *\\{([^}]*)\\}")[0] | [scan("\\w+")] | select(. != ["NULL"]) |
    map({AFFINITY_REQUIRED: "requiredDuringSchedulingIgnoredDuringExecution",
         AFFINITY_PREFERRED: "preferredDuringSchedulingIgnoredDuringExecution"}[.] // .) |
    select(. != ["spec"]) |
    if .[0] == "spec" then .[1:] elif .[0] | IN("metadata", "job") then . else ["containers"] + . end | join(".");

# Those of $wanted that no value in this list sets, on any container.
def lacking($wanted):
    (fields | map(sub("^initC"; "c") + ".")) as $have |
    $wanted | map(select(. as $path | $have | any(startswith($path + ".")) | not));
