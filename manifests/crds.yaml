# Made from chart/templates/crds.yaml by `make manifests`.
# Nothing in a spec is pruned. A misspelt match term or rule that vanished would change what the
# policy does; kept, it is refused by trainhook's loader with the name that was meant. A blank
# match term or rule is kept too (`nullable`), for a warning.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clustertrainingpolicies.trainhook.io
  labels: {app.kubernetes.io/name: trainhook}
  # Every policy would go with its CRD.
  annotations: {helm.sh/resource-policy: keep}
spec:
  group: trainhook.io
  scope: Cluster
  names:
    kind: ClusterTrainingPolicy
    listKind: ClusterTrainingPolicyList
    singular: clustertrainingpolicy
    plural: clustertrainingpolicies
    shortNames: [ctp]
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
              # Generated by `make schema`, from the shapes that trainhook reads policies by.
              defaults:
                description: PodSpecOverrides whose values the job may change.
                type: array
                items: &override
                  description: >-
                    Values for the pod templates of the roles in targetJobs, or of every role. A string or a
                    quantity may hold $(job.name), $(job.namespace), $(job.kind), $(job.role),
                    $(job.labels.KEY), $(main.image) and $(main.limits.NAME).
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    when: &when
                      description: "Conditions, judged for each role at submit. Every term that is given must hold."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        requests: &requests
                          description: "For each resource, or pattern of one, a range {min, max} that the Pod's request must be in; none is 0."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        nodeSelector: &nodeSelector
                          description: "For each key, a list of patterns, of which one must cover its value in the Pod's nodeSelector."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        minPods: &minPods
                          description: "The job must run at least so many Pods."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                    name: &name
                      description: "A name for the entry, by which messages, exceptions and a job's trainhook.io/skip-defaults know it."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    targetJobs: &targetJobs
                      description: "The roles that it is for, each as a name or {name: NAME}; with none, every role."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    metadata: &metadata
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        labels: &map
                          description: "A map. A string for each key."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        annotations: *map
                    containers: &containers
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &containers-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: &string
                            description: "A string."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          image: *string
                          env: &env
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &env-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                join: &join
                                  description: "One character that makes the value a list, whose items are added to the winning value where they are missing."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                name: *string
                                value: *string
                                valueFrom: &valueFrom
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    fieldRef: &fieldRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        apiVersion: *string
                                        fieldPath: *string
                                    resourceFieldRef: &resourceFieldRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        containerName: *string
                                        resource: *string
                                        divisor: &quantity
                                          description: "A quantity."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                    configMapKeyRef: &configMapKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        key: *string
                                        optional: &boolean
                                          description: "A boolean."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                    secretKeyRef: &secretKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        key: *string
                                        optional: *boolean
                                    fileKeyRef: &fileKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        volumeName: *string
                                        path: *string
                                        key: *string
                                        optional: *boolean
                          volumeMounts: &volumeMounts
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &volumeMounts-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                mountPath: *string
                                readOnly: *boolean
                                subPath: *string
                                subPathExpr: *string
                                mountPropagation: &mountPropagation
                                  description: "One of None, HostToContainer, Bidirectional."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                recursiveReadOnly: &recursiveReadOnly
                                  description: "One of Disabled, IfPossible, Enabled."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          envFrom: &envFrom
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &envFrom-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                prefix: *string
                                configMapRef: &configMapRef
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    optional: *boolean
                                secretRef: &secretRef
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    optional: *boolean
                          resources: &resources
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              limits: &map-2
                                description: "A map. A quantity for each key."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              requests: *map-2
                              claims: &claims
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &claims-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    request: *string
                          securityContext: &securityContext
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              capabilities: &capabilities
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  add: &list
                                    description: "A list. A string for each item."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  drop: *list
                              privileged: *boolean
                              readOnlyRootFilesystem: *boolean
                              allowPrivilegeEscalation: *boolean
                              procMount: &procMount
                                description: "One of Default, Unmasked."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              runAsUser: &integer
                                description: "A whole number."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              runAsGroup: *integer
                              runAsNonRoot: *boolean
                              seccompProfile: &seccompProfile
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  type: &type
                                    description: "One of RuntimeDefault, Localhost, Unconfined."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  localhostProfile: *string
                              appArmorProfile: &appArmorProfile
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  type: *type
                                  localhostProfile: *string
                              seLinuxOptions: &seLinuxOptions
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  user: *string
                                  role: *string
                                  type: *string
                                  level: *string
                              windowsOptions: &windowsOptions
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  gmsaCredentialSpecName: *string
                                  gmsaCredentialSpec: *string
                                  runAsUserName: *string
                                  hostProcess: *boolean
                          command: *list
                          args: *list
                          workingDir: *string
                          imagePullPolicy: &imagePullPolicy
                            description: "One of Always, IfNotPresent, Never."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          restartPolicy: &restartPolicy
                            description: "One of Always, OnFailure, Never."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          restartPolicyRules: &restartPolicyRules
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &restartPolicyRules-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                action: *string
                                exitCodes: &exitCodes
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    operator: &operator
                                      description: "One of In, NotIn."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                    values: &list-2
                                      description: "A list. A whole number for each item."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                          ports: &ports
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &ports-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                containerPort: *integer
                                hostPort: *integer
                                hostIP: *string
                                protocol: &protocol
                                  description: "One of TCP, UDP, SCTP."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          resizePolicy: &resizePolicy
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &resizePolicy-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                resourceName: *string
                                restartPolicy: &restartPolicy-2
                                  description: "One of NotRequired, RestartContainer."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          volumeDevices: &volumeDevices
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &volumeDevices-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                devicePath: *string
                          livenessProbe: &livenessProbe
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              exec: &exec
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  command: *list
                              httpGet: &httpGet
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  path: *string
                                  port: &any
                                    description: "A number or a name."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  host: *string
                                  scheme: &scheme
                                    description: "One of HTTP, HTTPS."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  httpHeaders: &httpHeaders
                                    description: "A list. An object for each item."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    items: &httpHeaders-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        value: *string
                              tcpSocket: &tcpSocket
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  port: *any
                                  host: *string
                              grpc: &grpc
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  port: *integer
                                  service: *string
                              initialDelaySeconds: *integer
                              timeoutSeconds: *integer
                              periodSeconds: *integer
                              successThreshold: *integer
                              failureThreshold: *integer
                              terminationGracePeriodSeconds: *integer
                          readinessProbe: *livenessProbe
                          startupProbe: *livenessProbe
                          lifecycle: &lifecycle
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              postStart: &postStart
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  exec: *exec
                                  httpGet: *httpGet
                                  tcpSocket: *tcpSocket
                                  sleep: &sleep
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      seconds: *integer
                              preStop: *postStart
                              stopSignal: *string
                          terminationMessagePath: *string
                          terminationMessagePolicy: &terminationMessagePolicy
                            description: "One of File, FallbackToLogsOnError."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          stdin: *boolean
                          stdinOnce: *boolean
                          tty: *boolean
                    initContainers: &initContainers
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &initContainers-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          position: &position
                            description: "First or Last: where an added init container goes among the job's own."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          image: *string
                          env: *env
                          volumeMounts: *volumeMounts
                          envFrom: *envFrom
                          resources: *resources
                          securityContext: *securityContext
                          command: *list
                          args: *list
                          workingDir: *string
                          imagePullPolicy: *imagePullPolicy
                          restartPolicy: *restartPolicy
                          restartPolicyRules: *restartPolicyRules
                          ports: *ports
                          resizePolicy: *resizePolicy
                          volumeDevices: *volumeDevices
                          livenessProbe: *livenessProbe
                          readinessProbe: *livenessProbe
                          startupProbe: *livenessProbe
                          lifecycle: *lifecycle
                          terminationMessagePath: *string
                          terminationMessagePolicy: *terminationMessagePolicy
                          stdin: *boolean
                          stdinOnce: *boolean
                          tty: *boolean
                    job: &job
                      description: "Values for the job itself, wherever its kind keeps them."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        labels: &labels
                          description: "Labels of the job. They never change which policies match."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        annotations: &annotations
                          description: "Annotations of the job."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        suspend: &suspend
                          description: "True creates the job suspended, as a queue label that a policy adds needs."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        ttlSecondsAfterFinished: &ttlSecondsAfterFinished
                          description: "Seconds until a finished job is deleted. A TrainJob has no such field."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        activeDeadlineSeconds: &activeDeadlineSeconds
                          description: "Seconds that the job may run. A JobSet has no such field."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                    serviceAccount: *string
                    volumes: &volumes
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &volumes-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          emptyDir: &emptyDir
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              medium: *string
                              sizeLimit: *quantity
                          persistentVolumeClaim: &persistentVolumeClaim
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              claimName: *string
                              readOnly: *boolean
                          configMap: &configMap
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              items: &items
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &items-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    key: *string
                                    path: *string
                                    mode: *integer
                              defaultMode: *integer
                              optional: *boolean
                          secret: &secret
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secretName: *string
                              items: &items-3
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: *items-2
                              defaultMode: *integer
                              optional: *boolean
                          hostPath: &hostPath
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              path: *string
                              type: &type-2
                                description: "One of DirectoryOrCreate, Directory, FileOrCreate, File, Socket, CharDevice, BlockDevice."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                          ephemeral: &ephemeral
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeClaimTemplate: &volumeClaimTemplate
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  metadata: &metadata-2
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      labels: *map
                                      annotations: *map
                                  spec: &spec
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      accessModes: &list-3
                                        description: "A list. One of ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                      resources: &resources-2
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          limits: *map-2
                                          requests: *map-2
                                      storageClassName: *string
                                      volumeMode: &volumeMode
                                        description: "One of Filesystem, Block."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                      volumeAttributesClassName: *string
                                      volumeName: *string
                                      selector: &selector
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          matchLabels: *map
                                          matchExpressions: &matchExpressions
                                            description: "A list. An object for each item."
                                            nullable: true
                                            x-kubernetes-preserve-unknown-fields: true
                                            items: &matchExpressions-2
                                              description: "An object."
                                              nullable: true
                                              x-kubernetes-preserve-unknown-fields: true
                                              properties:
                                                key: *string
                                                operator: &operator-2
                                                  description: "One of In, NotIn, Exists, DoesNotExist."
                                                  nullable: true
                                                  x-kubernetes-preserve-unknown-fields: true
                                                values: *list
                                      dataSource: &dataSource
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          apiGroup: *string
                                          kind: *string
                                          name: *string
                                      dataSourceRef: &dataSourceRef
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          namespace: *string
                                          apiGroup: *string
                                          kind: *string
                                          name: *string
                          projected: &projected
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              sources: &sources
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &sources-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    secret: &secret-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        items: &items-4
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: *items-2
                                        optional: *boolean
                                    configMap: &configMap-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        items: &items-5
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: *items-2
                                        optional: *boolean
                                    downwardAPI: &downwardAPI
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        items: &items-6
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: &items-7
                                            description: "An object."
                                            nullable: true
                                            x-kubernetes-preserve-unknown-fields: true
                                            properties:
                                              path: *string
                                              fieldRef: *fieldRef
                                              resourceFieldRef: *resourceFieldRef
                                              mode: *integer
                                    serviceAccountToken: &serviceAccountToken
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        audience: *string
                                        expirationSeconds: *integer
                                        path: *string
                                    clusterTrustBundle: &clusterTrustBundle
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        signerName: *string
                                        labelSelector: *selector
                                        optional: *boolean
                                        path: *string
                                    podCertificate: &podCertificate
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        signerName: *string
                                        keyType: *string
                                        maxExpirationSeconds: *integer
                                        credentialBundlePath: *string
                                        keyPath: *string
                                        certificateChainPath: *string
                                        userAnnotations: *map
                              defaultMode: *integer
                          downwardAPI: &downwardAPI-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              items: &items-8
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: *items-7
                              defaultMode: *integer
                          csi: &csi
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              driver: *string
                              readOnly: *boolean
                              fsType: *string
                              volumeAttributes: *map
                              nodePublishSecretRef: &nodePublishSecretRef
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name: *string
                          nfs: &nfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              server: *string
                              path: *string
                              readOnly: *boolean
                          image: &image
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              reference: *string
                              pullPolicy: *imagePullPolicy
                          iscsi: &iscsi
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              targetPortal: *string
                              iqn: *string
                              lun: *integer
                              iscsiInterface: *string
                              fsType: *string
                              readOnly: *boolean
                              portals: *list
                              chapAuthDiscovery: *boolean
                              chapAuthSession: *boolean
                              secretRef: *nodePublishSecretRef
                              initiatorName: *string
                          fc: &fc
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              targetWWNs: *list
                              lun: *integer
                              fsType: *string
                              readOnly: *boolean
                              wwids: *list
                          awsElasticBlockStore: &awsElasticBlockStore
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              partition: *integer
                              readOnly: *boolean
                          azureDisk: &azureDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              diskName: *string
                              diskURI: *string
                              cachingMode: *string
                              fsType: *string
                              readOnly: *boolean
                              kind: *string
                          azureFile: &azureFile
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secretName: *string
                              shareName: *string
                              readOnly: *boolean
                          cephfs: &cephfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              monitors: *list
                              path: *string
                              user: *string
                              secretFile: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                          cinder: &cinder
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              readOnly: *boolean
                              secretRef: *nodePublishSecretRef
                          flexVolume: &flexVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              driver: *string
                              fsType: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                              options: *map
                          flocker: &flocker
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              datasetName: *string
                              datasetUUID: *string
                          gcePersistentDisk: &gcePersistentDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              pdName: *string
                              fsType: *string
                              partition: *integer
                              readOnly: *boolean
                          gitRepo: &gitRepo
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              repository: *string
                              revision: *string
                              directory: *string
                          glusterfs: &glusterfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              endpoints: *string
                              path: *string
                              readOnly: *boolean
                          photonPersistentDisk: &photonPersistentDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              pdID: *string
                              fsType: *string
                          portworxVolume: &portworxVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              readOnly: *boolean
                          quobyte: &quobyte
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              registry: *string
                              volume: *string
                              readOnly: *boolean
                              user: *string
                              group: *string
                              tenant: *string
                          rbd: &rbd
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              monitors: *list
                              image: *string
                              fsType: *string
                              pool: *string
                              user: *string
                              keyring: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                          scaleIO: &scaleIO
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              gateway: *string
                              system: *string
                              secretRef: *nodePublishSecretRef
                              sslEnabled: *boolean
                              protectionDomain: *string
                              storagePool: *string
                              storageMode: *string
                              volumeName: *string
                              fsType: *string
                              readOnly: *boolean
                          storageos: &storageos
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeName: *string
                              volumeNamespace: *string
                              fsType: *string
                              readOnly: *boolean
                              secretRef: *nodePublishSecretRef
                          vsphereVolume: &vsphereVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumePath: *string
                              fsType: *string
                              storagePolicyName: *string
                              storagePolicyID: *string
                    nodeSelector: *map
                    tolerations: &tolerations
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &tolerations-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          key: *string
                          operator: &operator-3
                            description: "One of Equal, Exists, Lt, Gt."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          value: *string
                          effect: &effect
                            description: "One of NoSchedule, PreferNoSchedule, NoExecute."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          tolerationSeconds: *integer
                    affinity: &affinity
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        nodeAffinity: &nodeAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                nodeSelectorTerms: &nodeSelectorTerms
                                  description: "A list. An object for each item."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  items: &nodeSelectorTerms-2
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      matchExpressions: &matchExpressions-3
                                        description: "A list. An object for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        items: &matchExpressions-4
                                          description: "An object."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          properties:
                                            key: *string
                                            operator: &operator-4
                                              description: "One of In, NotIn, Exists, DoesNotExist, Gt, Lt."
                                              nullable: true
                                              x-kubernetes-preserve-unknown-fields: true
                                            values: *list
                                      matchFields: &matchFields
                                        description: "A list. An object for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        items: *matchExpressions-4
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &preferredDuringSchedulingIgnoredDuringExecution-2
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  weight: *integer
                                  preference: *nodeSelectorTerms-2
                        podAffinity: &podAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution-2
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &requiredDuringSchedulingIgnoredDuringExecution-3
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  topologyKey: *string
                                  labelSelector: *selector
                                  namespaces: *list
                                  namespaceSelector: *selector
                                  matchLabelKeys: *list
                                  mismatchLabelKeys: *list
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution-3
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &preferredDuringSchedulingIgnoredDuringExecution-4
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  weight: *integer
                                  podAffinityTerm: *requiredDuringSchedulingIgnoredDuringExecution-3
                        podAntiAffinity: &podAntiAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution-4
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: *requiredDuringSchedulingIgnoredDuringExecution-3
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution-5
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: *preferredDuringSchedulingIgnoredDuringExecution-4
                    securityContext: &securityContext-2
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        fsGroup: *integer
                        fsGroupChangePolicy: &fsGroupChangePolicy
                          description: "One of OnRootMismatch, Always."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        supplementalGroups: *list-2
                        supplementalGroupsPolicy: &supplementalGroupsPolicy
                          description: "One of Merge, Strict."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        sysctls: &sysctls
                          description: "A list. An object for each item."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          items: &sysctls-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              value: *string
                        seLinuxChangePolicy: &seLinuxChangePolicy
                          description: "One of Recursive, MountOption."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        runAsUser: *integer
                        runAsGroup: *integer
                        runAsNonRoot: *boolean
                        seccompProfile: *seccompProfile
                        appArmorProfile: *appArmorProfile
                        seLinuxOptions: *seLinuxOptions
                        windowsOptions: *windowsOptions
                    serviceAccountName: *string
                    priorityClassName: *string
                    runtimeClassName: *string
                    schedulerName: *string
                    terminationGracePeriodSeconds: *integer
                    hostIPC: *boolean
                    imagePullSecrets: &imagePullSecrets
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: *nodePublishSecretRef
                    schedulingGates: &schedulingGates
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &schedulingGates-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                    activeDeadlineSeconds: *integer
                    automountServiceAccountToken: *boolean
                    dnsConfig: &dnsConfig
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        nameservers: *list
                        options: &options
                          description: "A list. An object for each item."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          items: &options-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              value: *string
                        searches: *list
                    dnsPolicy: &dnsPolicy
                      description: "One of ClusterFirst, ClusterFirstWithHostNet, Default, None."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    enableServiceLinks: *boolean
                    hostAliases: &hostAliases
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &hostAliases-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          hostnames: *list
                          ip: *string
                    hostNetwork: *boolean
                    hostPID: *boolean
                    hostUsers: *boolean
                    hostnameOverride: *string
                    os: &os
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name: *string
                    overhead: *map-2
                    preemptionPolicy: &preemptionPolicy
                      description: "One of Never, PreemptLowerPriority."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    priority: *integer
                    readinessGates: &readinessGates
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &readinessGates-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          conditionType: *string
                    resourceClaims: &resourceClaims
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &resourceClaims-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          resourceClaimName: *string
                          resourceClaimTemplateName: *string
                    resources: *resources
                    setHostnameAsFQDN: *boolean
                    shareProcessNamespace: *boolean
                    topologySpreadConstraints: &topologySpreadConstraints
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &topologySpreadConstraints-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          labelSelector: *selector
                          matchLabelKeys: *list
                          maxSkew: *integer
                          minDomains: *integer
                          nodeAffinityPolicy: &nodeAffinityPolicy
                            description: "One of Honor, Ignore."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          nodeTaintsPolicy: *nodeAffinityPolicy
                          topologyKey: *string
                          whenUnsatisfiable: &whenUnsatisfiable
                            description: "One of DoNotSchedule, ScheduleAnyway."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
              enforced:
                description: PodSpecOverrides whose values the job may not change.
                type: array
                items: *override
              volumeClaimTemplates:
                description: Claims for the job, unless it has a template of the same name.
                type: array
                items:
                  description: A PersistentVolumeClaim's metadata and spec, and how the job uses it.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    metadata: &metadata-3
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name: *string
                        labels: *map
                        annotations: *map
                    spec: *spec
                    targetJobs: &list-4
                      description: "A list. A name or {name: NAME} for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    mountPath: *string
                    scope: &scope
                      description: "One of Replica, Job, Pod."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    whenDeleted: &whenDeleted
                      description: "One of Delete, Retain."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    apiVersion: &apiVersion
                      description: "One of v1."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    kind: &kind
                      description: "One of PersistentVolumeClaim."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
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
---
# Nothing in a spec is pruned. A misspelt match term or rule that vanished would change what the
# policy does; kept, it is refused by trainhook's loader with the name that was meant. A blank
# match term or rule is kept too (`nullable`), for a warning.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trainingpolicies.trainhook.io
  labels: {app.kubernetes.io/name: trainhook}
  # Every policy would go with its CRD.
  annotations: {helm.sh/resource-policy: keep}
spec:
  group: trainhook.io
  scope: Namespaced
  names:
    kind: TrainingPolicy
    listKind: TrainingPolicyList
    singular: trainingpolicy
    plural: trainingpolicies
    shortNames: [tp]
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
              # Generated by `make schema`, from the shapes that trainhook reads policies by.
              defaults:
                description: PodSpecOverrides whose values the job may change.
                type: array
                items: &override
                  description: >-
                    Values for the pod templates of the roles in targetJobs, or of every role. A string or a
                    quantity may hold $(job.name), $(job.namespace), $(job.kind), $(job.role),
                    $(job.labels.KEY), $(main.image) and $(main.limits.NAME).
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    when: &when
                      description: "Conditions, judged for each role at submit. Every term that is given must hold."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        requests: &requests
                          description: "For each resource, or pattern of one, a range {min, max} that the Pod's request must be in; none is 0."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        nodeSelector: &nodeSelector
                          description: "For each key, a list of patterns, of which one must cover its value in the Pod's nodeSelector."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        minPods: &minPods
                          description: "The job must run at least so many Pods."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                    name: &name
                      description: "A name for the entry, by which messages, exceptions and a job's trainhook.io/skip-defaults know it."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    targetJobs: &targetJobs
                      description: "The roles that it is for, each as a name or {name: NAME}; with none, every role."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    metadata: &metadata
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        labels: &map
                          description: "A map. A string for each key."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        annotations: *map
                    containers: &containers
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &containers-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: &string
                            description: "A string."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          image: *string
                          env: &env
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &env-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                join: &join
                                  description: "One character that makes the value a list, whose items are added to the winning value where they are missing."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                name: *string
                                value: *string
                                valueFrom: &valueFrom
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    fieldRef: &fieldRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        apiVersion: *string
                                        fieldPath: *string
                                    resourceFieldRef: &resourceFieldRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        containerName: *string
                                        resource: *string
                                        divisor: &quantity
                                          description: "A quantity."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                    configMapKeyRef: &configMapKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        key: *string
                                        optional: &boolean
                                          description: "A boolean."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                    secretKeyRef: &secretKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        key: *string
                                        optional: *boolean
                                    fileKeyRef: &fileKeyRef
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        volumeName: *string
                                        path: *string
                                        key: *string
                                        optional: *boolean
                          volumeMounts: &volumeMounts
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &volumeMounts-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                mountPath: *string
                                readOnly: *boolean
                                subPath: *string
                                subPathExpr: *string
                                mountPropagation: &mountPropagation
                                  description: "One of None, HostToContainer, Bidirectional."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                recursiveReadOnly: &recursiveReadOnly
                                  description: "One of Disabled, IfPossible, Enabled."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          envFrom: &envFrom
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &envFrom-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                prefix: *string
                                configMapRef: &configMapRef
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    optional: *boolean
                                secretRef: &secretRef
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    optional: *boolean
                          resources: &resources
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              limits: &map-2
                                description: "A map. A quantity for each key."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              requests: *map-2
                              claims: &claims
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &claims-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    name: *string
                                    request: *string
                          securityContext: &securityContext
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              capabilities: &capabilities
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  add: &list
                                    description: "A list. A string for each item."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  drop: *list
                              privileged: *boolean
                              readOnlyRootFilesystem: *boolean
                              allowPrivilegeEscalation: *boolean
                              procMount: &procMount
                                description: "One of Default, Unmasked."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              runAsUser: &integer
                                description: "A whole number."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              runAsGroup: *integer
                              runAsNonRoot: *boolean
                              seccompProfile: &seccompProfile
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  type: &type
                                    description: "One of RuntimeDefault, Localhost, Unconfined."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  localhostProfile: *string
                              appArmorProfile: &appArmorProfile
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  type: *type
                                  localhostProfile: *string
                              seLinuxOptions: &seLinuxOptions
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  user: *string
                                  role: *string
                                  type: *string
                                  level: *string
                              windowsOptions: &windowsOptions
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  gmsaCredentialSpecName: *string
                                  gmsaCredentialSpec: *string
                                  runAsUserName: *string
                                  hostProcess: *boolean
                          command: *list
                          args: *list
                          workingDir: *string
                          imagePullPolicy: &imagePullPolicy
                            description: "One of Always, IfNotPresent, Never."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          restartPolicy: &restartPolicy
                            description: "One of Always, OnFailure, Never."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          restartPolicyRules: &restartPolicyRules
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &restartPolicyRules-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                action: *string
                                exitCodes: &exitCodes
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    operator: &operator
                                      description: "One of In, NotIn."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                    values: &list-2
                                      description: "A list. A whole number for each item."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                          ports: &ports
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &ports-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                containerPort: *integer
                                hostPort: *integer
                                hostIP: *string
                                protocol: &protocol
                                  description: "One of TCP, UDP, SCTP."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          resizePolicy: &resizePolicy
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &resizePolicy-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                resourceName: *string
                                restartPolicy: &restartPolicy-2
                                  description: "One of NotRequired, RestartContainer."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                          volumeDevices: &volumeDevices
                            description: "A list. An object for each item."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            items: &volumeDevices-2
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                name: *string
                                devicePath: *string
                          livenessProbe: &livenessProbe
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              exec: &exec
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  command: *list
                              httpGet: &httpGet
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  path: *string
                                  port: &any
                                    description: "A number or a name."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  host: *string
                                  scheme: &scheme
                                    description: "One of HTTP, HTTPS."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                  httpHeaders: &httpHeaders
                                    description: "A list. An object for each item."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    items: &httpHeaders-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        value: *string
                              tcpSocket: &tcpSocket
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  port: *any
                                  host: *string
                              grpc: &grpc
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  port: *integer
                                  service: *string
                              initialDelaySeconds: *integer
                              timeoutSeconds: *integer
                              periodSeconds: *integer
                              successThreshold: *integer
                              failureThreshold: *integer
                              terminationGracePeriodSeconds: *integer
                          readinessProbe: *livenessProbe
                          startupProbe: *livenessProbe
                          lifecycle: &lifecycle
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              postStart: &postStart
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  exec: *exec
                                  httpGet: *httpGet
                                  tcpSocket: *tcpSocket
                                  sleep: &sleep
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      seconds: *integer
                              preStop: *postStart
                              stopSignal: *string
                          terminationMessagePath: *string
                          terminationMessagePolicy: &terminationMessagePolicy
                            description: "One of File, FallbackToLogsOnError."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          stdin: *boolean
                          stdinOnce: *boolean
                          tty: *boolean
                    initContainers: &initContainers
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &initContainers-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          position: &position
                            description: "First or Last: where an added init container goes among the job's own."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          image: *string
                          env: *env
                          volumeMounts: *volumeMounts
                          envFrom: *envFrom
                          resources: *resources
                          securityContext: *securityContext
                          command: *list
                          args: *list
                          workingDir: *string
                          imagePullPolicy: *imagePullPolicy
                          restartPolicy: *restartPolicy
                          restartPolicyRules: *restartPolicyRules
                          ports: *ports
                          resizePolicy: *resizePolicy
                          volumeDevices: *volumeDevices
                          livenessProbe: *livenessProbe
                          readinessProbe: *livenessProbe
                          startupProbe: *livenessProbe
                          lifecycle: *lifecycle
                          terminationMessagePath: *string
                          terminationMessagePolicy: *terminationMessagePolicy
                          stdin: *boolean
                          stdinOnce: *boolean
                          tty: *boolean
                    job: &job
                      description: "Values for the job itself, wherever its kind keeps them."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        labels: &labels
                          description: "Labels of the job. They never change which policies match."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        annotations: &annotations
                          description: "Annotations of the job."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        suspend: &suspend
                          description: "True creates the job suspended, as a queue label that a policy adds needs."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        ttlSecondsAfterFinished: &ttlSecondsAfterFinished
                          description: "Seconds until a finished job is deleted. A TrainJob has no such field."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        activeDeadlineSeconds: &activeDeadlineSeconds
                          description: "Seconds that the job may run. A JobSet has no such field."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                    serviceAccount: *string
                    volumes: &volumes
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &volumes-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          emptyDir: &emptyDir
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              medium: *string
                              sizeLimit: *quantity
                          persistentVolumeClaim: &persistentVolumeClaim
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              claimName: *string
                              readOnly: *boolean
                          configMap: &configMap
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              items: &items
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &items-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    key: *string
                                    path: *string
                                    mode: *integer
                              defaultMode: *integer
                              optional: *boolean
                          secret: &secret
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secretName: *string
                              items: &items-3
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: *items-2
                              defaultMode: *integer
                              optional: *boolean
                          hostPath: &hostPath
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              path: *string
                              type: &type-2
                                description: "One of DirectoryOrCreate, Directory, FileOrCreate, File, Socket, CharDevice, BlockDevice."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                          ephemeral: &ephemeral
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeClaimTemplate: &volumeClaimTemplate
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  metadata: &metadata-2
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      labels: *map
                                      annotations: *map
                                  spec: &spec
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      accessModes: &list-3
                                        description: "A list. One of ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                      resources: &resources-2
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          limits: *map-2
                                          requests: *map-2
                                      storageClassName: *string
                                      volumeMode: &volumeMode
                                        description: "One of Filesystem, Block."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                      volumeAttributesClassName: *string
                                      volumeName: *string
                                      selector: &selector
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          matchLabels: *map
                                          matchExpressions: &matchExpressions
                                            description: "A list. An object for each item."
                                            nullable: true
                                            x-kubernetes-preserve-unknown-fields: true
                                            items: &matchExpressions-2
                                              description: "An object."
                                              nullable: true
                                              x-kubernetes-preserve-unknown-fields: true
                                              properties:
                                                key: *string
                                                operator: &operator-2
                                                  description: "One of In, NotIn, Exists, DoesNotExist."
                                                  nullable: true
                                                  x-kubernetes-preserve-unknown-fields: true
                                                values: *list
                                      dataSource: &dataSource
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          apiGroup: *string
                                          kind: *string
                                          name: *string
                                      dataSourceRef: &dataSourceRef
                                        description: "An object."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        properties:
                                          namespace: *string
                                          apiGroup: *string
                                          kind: *string
                                          name: *string
                          projected: &projected
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              sources: &sources
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: &sources-2
                                  description: "An object."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  properties:
                                    secret: &secret-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        items: &items-4
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: *items-2
                                        optional: *boolean
                                    configMap: &configMap-2
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        items: &items-5
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: *items-2
                                        optional: *boolean
                                    downwardAPI: &downwardAPI
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        items: &items-6
                                          description: "A list. An object for each item."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          items: &items-7
                                            description: "An object."
                                            nullable: true
                                            x-kubernetes-preserve-unknown-fields: true
                                            properties:
                                              path: *string
                                              fieldRef: *fieldRef
                                              resourceFieldRef: *resourceFieldRef
                                              mode: *integer
                                    serviceAccountToken: &serviceAccountToken
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        audience: *string
                                        expirationSeconds: *integer
                                        path: *string
                                    clusterTrustBundle: &clusterTrustBundle
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        name: *string
                                        signerName: *string
                                        labelSelector: *selector
                                        optional: *boolean
                                        path: *string
                                    podCertificate: &podCertificate
                                      description: "An object."
                                      nullable: true
                                      x-kubernetes-preserve-unknown-fields: true
                                      properties:
                                        signerName: *string
                                        keyType: *string
                                        maxExpirationSeconds: *integer
                                        credentialBundlePath: *string
                                        keyPath: *string
                                        certificateChainPath: *string
                                        userAnnotations: *map
                              defaultMode: *integer
                          downwardAPI: &downwardAPI-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              items: &items-8
                                description: "A list. An object for each item."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                items: *items-7
                              defaultMode: *integer
                          csi: &csi
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              driver: *string
                              readOnly: *boolean
                              fsType: *string
                              volumeAttributes: *map
                              nodePublishSecretRef: &nodePublishSecretRef
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  name: *string
                          nfs: &nfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              server: *string
                              path: *string
                              readOnly: *boolean
                          image: &image
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              reference: *string
                              pullPolicy: *imagePullPolicy
                          iscsi: &iscsi
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              targetPortal: *string
                              iqn: *string
                              lun: *integer
                              iscsiInterface: *string
                              fsType: *string
                              readOnly: *boolean
                              portals: *list
                              chapAuthDiscovery: *boolean
                              chapAuthSession: *boolean
                              secretRef: *nodePublishSecretRef
                              initiatorName: *string
                          fc: &fc
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              targetWWNs: *list
                              lun: *integer
                              fsType: *string
                              readOnly: *boolean
                              wwids: *list
                          awsElasticBlockStore: &awsElasticBlockStore
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              partition: *integer
                              readOnly: *boolean
                          azureDisk: &azureDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              diskName: *string
                              diskURI: *string
                              cachingMode: *string
                              fsType: *string
                              readOnly: *boolean
                              kind: *string
                          azureFile: &azureFile
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              secretName: *string
                              shareName: *string
                              readOnly: *boolean
                          cephfs: &cephfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              monitors: *list
                              path: *string
                              user: *string
                              secretFile: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                          cinder: &cinder
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              readOnly: *boolean
                              secretRef: *nodePublishSecretRef
                          flexVolume: &flexVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              driver: *string
                              fsType: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                              options: *map
                          flocker: &flocker
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              datasetName: *string
                              datasetUUID: *string
                          gcePersistentDisk: &gcePersistentDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              pdName: *string
                              fsType: *string
                              partition: *integer
                              readOnly: *boolean
                          gitRepo: &gitRepo
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              repository: *string
                              revision: *string
                              directory: *string
                          glusterfs: &glusterfs
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              endpoints: *string
                              path: *string
                              readOnly: *boolean
                          photonPersistentDisk: &photonPersistentDisk
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              pdID: *string
                              fsType: *string
                          portworxVolume: &portworxVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeID: *string
                              fsType: *string
                              readOnly: *boolean
                          quobyte: &quobyte
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              registry: *string
                              volume: *string
                              readOnly: *boolean
                              user: *string
                              group: *string
                              tenant: *string
                          rbd: &rbd
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              monitors: *list
                              image: *string
                              fsType: *string
                              pool: *string
                              user: *string
                              keyring: *string
                              secretRef: *nodePublishSecretRef
                              readOnly: *boolean
                          scaleIO: &scaleIO
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              gateway: *string
                              system: *string
                              secretRef: *nodePublishSecretRef
                              sslEnabled: *boolean
                              protectionDomain: *string
                              storagePool: *string
                              storageMode: *string
                              volumeName: *string
                              fsType: *string
                              readOnly: *boolean
                          storageos: &storageos
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumeName: *string
                              volumeNamespace: *string
                              fsType: *string
                              readOnly: *boolean
                              secretRef: *nodePublishSecretRef
                          vsphereVolume: &vsphereVolume
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              volumePath: *string
                              fsType: *string
                              storagePolicyName: *string
                              storagePolicyID: *string
                    nodeSelector: *map
                    tolerations: &tolerations
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &tolerations-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          key: *string
                          operator: &operator-3
                            description: "One of Equal, Exists, Lt, Gt."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          value: *string
                          effect: &effect
                            description: "One of NoSchedule, PreferNoSchedule, NoExecute."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          tolerationSeconds: *integer
                    affinity: &affinity
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        nodeAffinity: &nodeAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution
                              description: "An object."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              properties:
                                nodeSelectorTerms: &nodeSelectorTerms
                                  description: "A list. An object for each item."
                                  nullable: true
                                  x-kubernetes-preserve-unknown-fields: true
                                  items: &nodeSelectorTerms-2
                                    description: "An object."
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                    properties:
                                      matchExpressions: &matchExpressions-3
                                        description: "A list. An object for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        items: &matchExpressions-4
                                          description: "An object."
                                          nullable: true
                                          x-kubernetes-preserve-unknown-fields: true
                                          properties:
                                            key: *string
                                            operator: &operator-4
                                              description: "One of In, NotIn, Exists, DoesNotExist, Gt, Lt."
                                              nullable: true
                                              x-kubernetes-preserve-unknown-fields: true
                                            values: *list
                                      matchFields: &matchFields
                                        description: "A list. An object for each item."
                                        nullable: true
                                        x-kubernetes-preserve-unknown-fields: true
                                        items: *matchExpressions-4
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &preferredDuringSchedulingIgnoredDuringExecution-2
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  weight: *integer
                                  preference: *nodeSelectorTerms-2
                        podAffinity: &podAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution-2
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &requiredDuringSchedulingIgnoredDuringExecution-3
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  topologyKey: *string
                                  labelSelector: *selector
                                  namespaces: *list
                                  namespaceSelector: *selector
                                  matchLabelKeys: *list
                                  mismatchLabelKeys: *list
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution-3
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: &preferredDuringSchedulingIgnoredDuringExecution-4
                                description: "An object."
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                                properties:
                                  weight: *integer
                                  podAffinityTerm: *requiredDuringSchedulingIgnoredDuringExecution-3
                        podAntiAffinity: &podAntiAffinity
                          description: "An object."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution: &requiredDuringSchedulingIgnoredDuringExecution-4
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: *requiredDuringSchedulingIgnoredDuringExecution-3
                            preferredDuringSchedulingIgnoredDuringExecution: &preferredDuringSchedulingIgnoredDuringExecution-5
                              description: "A list. An object for each item."
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                              items: *preferredDuringSchedulingIgnoredDuringExecution-4
                    securityContext: &securityContext-2
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        fsGroup: *integer
                        fsGroupChangePolicy: &fsGroupChangePolicy
                          description: "One of OnRootMismatch, Always."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        supplementalGroups: *list-2
                        supplementalGroupsPolicy: &supplementalGroupsPolicy
                          description: "One of Merge, Strict."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        sysctls: &sysctls
                          description: "A list. An object for each item."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          items: &sysctls-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              value: *string
                        seLinuxChangePolicy: &seLinuxChangePolicy
                          description: "One of Recursive, MountOption."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        runAsUser: *integer
                        runAsGroup: *integer
                        runAsNonRoot: *boolean
                        seccompProfile: *seccompProfile
                        appArmorProfile: *appArmorProfile
                        seLinuxOptions: *seLinuxOptions
                        windowsOptions: *windowsOptions
                    serviceAccountName: *string
                    priorityClassName: *string
                    runtimeClassName: *string
                    schedulerName: *string
                    terminationGracePeriodSeconds: *integer
                    hostIPC: *boolean
                    imagePullSecrets: &imagePullSecrets
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: *nodePublishSecretRef
                    schedulingGates: &schedulingGates
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &schedulingGates-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                    activeDeadlineSeconds: *integer
                    automountServiceAccountToken: *boolean
                    dnsConfig: &dnsConfig
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        nameservers: *list
                        options: &options
                          description: "A list. An object for each item."
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                          items: &options-2
                            description: "An object."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              name: *string
                              value: *string
                        searches: *list
                    dnsPolicy: &dnsPolicy
                      description: "One of ClusterFirst, ClusterFirstWithHostNet, Default, None."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    enableServiceLinks: *boolean
                    hostAliases: &hostAliases
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &hostAliases-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          hostnames: *list
                          ip: *string
                    hostNetwork: *boolean
                    hostPID: *boolean
                    hostUsers: *boolean
                    hostnameOverride: *string
                    os: &os
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name: *string
                    overhead: *map-2
                    preemptionPolicy: &preemptionPolicy
                      description: "One of Never, PreemptLowerPriority."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    priority: *integer
                    readinessGates: &readinessGates
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &readinessGates-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          conditionType: *string
                    resourceClaims: &resourceClaims
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &resourceClaims-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          name: *string
                          resourceClaimName: *string
                          resourceClaimTemplateName: *string
                    resources: *resources
                    setHostnameAsFQDN: *boolean
                    shareProcessNamespace: *boolean
                    topologySpreadConstraints: &topologySpreadConstraints
                      description: "A list. An object for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      items: &topologySpreadConstraints-2
                        description: "An object."
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          labelSelector: *selector
                          matchLabelKeys: *list
                          maxSkew: *integer
                          minDomains: *integer
                          nodeAffinityPolicy: &nodeAffinityPolicy
                            description: "One of Honor, Ignore."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          nodeTaintsPolicy: *nodeAffinityPolicy
                          topologyKey: *string
                          whenUnsatisfiable: &whenUnsatisfiable
                            description: "One of DoNotSchedule, ScheduleAnyway."
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
              enforced:
                description: PodSpecOverrides whose values the job may not change.
                type: array
                items: *override
              volumeClaimTemplates:
                description: Claims for the job, unless it has a template of the same name.
                type: array
                items:
                  description: A PersistentVolumeClaim's metadata and spec, and how the job uses it.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    metadata: &metadata-3
                      description: "An object."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        name: *string
                        labels: *map
                        annotations: *map
                    spec: *spec
                    targetJobs: &list-4
                      description: "A list. A name or {name: NAME} for each item."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    mountPath: *string
                    scope: &scope
                      description: "One of Replica, Job, Pod."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    whenDeleted: &whenDeleted
                      description: "One of Delete, Retain."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    apiVersion: &apiVersion
                      description: "One of v1."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    kind: &kind
                      description: "One of PersistentVolumeClaim."
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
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
