{{/* Not in crds/, which Helm never upgrades. */}}
{{- range $kind, $scope := dict "ClusterTrainingPolicy" "Cluster" "TrainingPolicy" "Namespaced" }}
{{- $plural := lower $kind | replace "policy" "policies" }}
---
# Nothing in a spec is pruned. A misspelt match term or rule that vanished would change what the
# policy does; kept, it is refused by trainhook's loader with the name that was meant. A blank
# match term or rule is kept too (`nullable`), for a warning.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: {{ $plural }}.trainhook.io
  labels: {{ include "trainhook.labels" $ }}
  # Every policy would go with its CRD.
  annotations: {helm.sh/resource-policy: keep}
spec:
  group: trainhook.io
  scope: {{ $scope }}
  names:
    kind: {{ $kind }}
    listKind: {{ $kind }}List
    singular: {{ lower $kind }}
    plural: {{ $plural }}
    shortNames: [{{ eq $scope "Cluster" | ternary "ctp" "tp" }}]
    categories: [trainhook]
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    - {name: Reason, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].reason'}
    - {name: Priority, type: integer, jsonPath: .spec.priority}
    - {name: On Violation, type: string, jsonPath: .spec.onViolation}
    - {name: Kinds, type: string, jsonPath: .spec.match.kinds}
    - {name: Namespaces, type: string, jsonPath: .spec.match.namespaces, priority: 1}
    - {name: Message, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].message', priority: 1}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        description: >-
          Defaults, enforced values, storage and rules for training jobs. A TrainingPolicy reaches
          its own namespace, and a ClusterTrainingPolicy any. A job keeps the policies that it was
          created under.
        type: object
        properties:
          apiVersion: {type: string}
          kind: {type: string}
          metadata: {type: object}
          status:
            description: Whether the policy is in force. trainhook writes it.
            type: object
            properties:
              observedGeneration:
                description: The generation of the policy that this is about.
                type: integer
                format: int64
              conditions:
                description: The one condition is Ready.
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [type]
                items:
                  type: object
                  required: [type, status]
                  properties:
                    type: {type: string, description: Ready.}
                    status: {type: string, description: True if new jobs get the policy as it is written.}
                    reason:
                      description: InForce, Invalid, NamespaceFull, NoRoom or NotLoaded.
                      type: string
                    message: {type: string, description: The cause in words.}
                    observedGeneration: {type: integer, format: int64, description: As in the status.}
                    lastTransitionTime: {type: string, format: date-time, description: When its status last changed.}
          spec:
            description: Which jobs the policy matches, and what it does to them.
            type: object
            x-kubernetes-preserve-unknown-fields: true
            properties:
              priority:
                description: Among policies of one kind, the value of the higher priority wins.
                type: integer
                format: int32
                default: 0
              onViolation:
                description: >-
                  With Warn, this policy's rules and enforced values only warn, and the job's value
                  stays.
                type: string
                enum: [Deny, Warn]
                default: Deny
              match:
                description: Every term that is given must hold. With none, every job matches.
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties: &match
                  kinds:
                    description: Kinds of job, such as PyTorchJob or TrainJob.
                    nullable: true
                    type: array
                    items: {type: string}
                  namespaces:
                    description: Names of namespaces, in which * matches any characters.
                    nullable: true
                    type: array
                    items: {type: string}
                  namespaceSelector:
                    description: A label selector for the job's namespace.
                    nullable: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-map-type: atomic
                    properties: &jobSelector
                      matchLabels:
                        description: Labels that must have these values.
                        type: object
                        nullable: true
                        additionalProperties: {type: string, nullable: true}
                      matchExpressions:
                        description: Requirements that must all hold.
                        nullable: true
                        type: array
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            key: {type: string, description: The label.}
                            operator:
                              description: How the label relates to the values.
                              type: string
                              enum: [In, NotIn, Exists, DoesNotExist]
                            values:
                              description: For In and NotIn.
                              type: array
                              items: {type: string}
                  selector:
                    description: A label selector for the job, whose author picks its labels.
                    nullable: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-map-type: atomic
                    properties: *jobSelector
              {{- $.Files.Get "policy-lists.yaml" | trim | nindent 14 }}
              help:
                description: Where to turn. It ends a refusal or a warning that this policy caused.
                nullable: true
                type: string
              exceptions:
                description: Waivers of this policy's demands. A job keeps its exception for life.
                nullable: true
                type: array
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    match:
                      description: The jobs that it covers, among those that the policy matches.
                      nullable: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties: *match
                    waive:
                      description: Names of this policy's rules, constraints and enforced entries.
                      type: array
                      items: {type: string}
                    expires:
                      description: >-
                        A time such as 2027-03-01T00:00:00Z. Only jobs created before it get the
                        exception.
                      nullable: true
                      type: string
                    reason: {type: string, description: Why it was granted. The audit log has it.}
              injectedVolumes:
                description: Volumes that a Pod webhook adds, which jobs and entries may then mount.
                nullable: true
                type: array
                items: {type: string}
              rules:
                description: Limits on the merged job. Those of all matching policies hold together.
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  allowedImages:
                    nullable: true
                    description: Patterns that every image must match; * matches any characters.
                    type: array
                    items: {type: string}
                  allowedServiceAccounts:
                    nullable: true
                    description: Patterns that every role's service account must match.
                    type: array
                    items: {type: string}
                  forbiddenVolumeTypes:
                    nullable: true
                    description: Volume sources that no role may use, such as hostPath.
                    type: array
                    items: {type: string}
                  requiredLabels:
                    nullable: true
                    description: Labels that the job must have.
                    type: array
                    items: {type: string}
                  requiredLimits:
                    nullable: true
                    description: Resources that every container must have a limit for.
                    type: array
                    items: {type: string}
                  maxPods:
                    nullable: true
                    description: The most Pods of one job. An elastic job counts at maxReplicas.
                    type: integer
                    format: int64
                  maxResources:
                    nullable: true
                    description: The most of each resource for all Pods of one job, as quantities.
                    type: object
                    additionalProperties: {x-kubernetes-preserve-unknown-fields: true, nullable: true}
                  allowedStorageClasses:
                    nullable: true
                    description: >-
                      Patterns that every claim's class must match. A claim that names no class
                      needs "" here.
                    type: array
                    items: {type: string}
                  maxClaimSize:
                    nullable: true
                    description: The most storage for one claim, as a quantity.
                    x-kubernetes-preserve-unknown-fields: true
                  maxTotalStorage:
                    nullable: true
                    description: The most storage for all claims of all replicas, as a quantity.
                    x-kubernetes-preserve-unknown-fields: true
                  trustClusterPolicies:
                    nullable: true
                    description: >-
                      Spares from these rules a value that a matching ClusterTrainingPolicy offers at
                      that very place.
                    type: boolean
                  constraints:
                    nullable: true
                    description: Tests of any value of the merged job.
                    type: array
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name: {type: string, description: By which messages and exceptions know it.}
                        path:
                          description: >-
                            From the Pod's spec, as in volumes[*].hostPath.path, or from the job, as
                            in job.labels[team]. containers[*] covers init containers too.
                          type: string
                        required: {type: boolean, description: It must be there and not empty.}
                        forbidden: {type: boolean, description: It must not be set.}
                        in:
                          description: Patterns, of which one must cover it if it is there.
                          type: array
                          items: {x-kubernetes-preserve-unknown-fields: true}
                        notIn:
                          description: Patterns, of which none may cover it.
                          type: array
                          items: {x-kubernetes-preserve-unknown-fields: true}
                        min:
                          description: The least that it may be, as a quantity.
                          x-kubernetes-preserve-unknown-fields: true
                        max:
                          description: The most that it may be, as a quantity.
                          x-kubernetes-preserve-unknown-fields: true
                        message: {type: string, description: Added to the refusal.}
                        targetJobs: *targetJobs
                        when: *when
{{- end }}
