# Values that the API server fills in, drops or respells in a batch Job.
apiVersion: trainhook.io/v1alpha1
kind: ClusterTrainingPolicy
metadata: {name: defaulted}
spec:
  enforced:
  - hostIPC: false
    serviceAccount: default
    securityContext: {runAsUser: 0, supplementalGroups: [], seLinuxOptions: {user: ""}}
    tolerations: [{key: a, operator: "", value: "", effect: ""}]
    nodeSelector: {empty: ""}
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, namespaces: [], labelSelector: {matchLabels: {}}}
    volumes:
    - {name: empty, emptyDir: {medium: "", sizeLimit: 1.5Gi}}
    - {name: config, configMap: {name: a, items: []}}
    - {name: secret, secret: {secretName: a, optional: false}}
    - {name: host, hostPath: {path: /a}}
    - {name: claim, persistentVolumeClaim: {claimName: a, readOnly: false}}
    - {name: csi, csi: {driver: a.example.com, volumeAttributes: {}}}
    - {name: image, image: {reference: "registry.example.com/model:1"}}
    - {name: latest, image: {reference: registry.example.com/model}}
    - {name: iscsi, iscsi: {targetPortal: "a:1", iqn: "iqn.2001-04.com.example:a", lun: 0}}
    - {name: rbd, rbd: {monitors: [a], image: a}}
    - {name: azure, azureDisk: {diskName: a, diskURI: "https://example.com/a"}}
    - {name: scaleio, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
    - name: downward
      downwardAPI:
        items:
        - {path: a, fieldRef: {fieldPath: metadata.name}}
        - {path: b, resourceFieldRef: {containerName: helper, resource: limits.cpu}}
    - name: projected
      projected: {sources: [{serviceAccountToken: {path: a}}, {downwardAPI: {}}]}
    - name: ephemeral
      ephemeral:
        volumeClaimTemplate:
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
    initContainers:
    - name: helper
      image: registry.example.com/helper:1.0
      restartPolicy: Always
      tty: false
      args: []
      workingDir: ""
      terminationMessagePath: ""
      resources: {limits: {cpu: 0.5, memory: 1024Mi}, requests: {cpu: 100u}}
      ports: [{containerPort: 80, hostPort: 0}]
      startupProbe: {httpGet: {port: 80}, initialDelaySeconds: 0}
      livenessProbe: {grpc: {port: 80}, periodSeconds: 0}
      lifecycle: {preStop: {httpGet: {port: 80}}}
      securityContext: {privileged: false, capabilities: {add: []}}
      envFrom: [{prefix: "", configMapRef: {name: a}}]
      env:
      - {name: EMPTY, value: ""}
      - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
      - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
      - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
      volumeMounts: [{name: empty, mountPath: /empty/, readOnly: false, subPath: ""}]
