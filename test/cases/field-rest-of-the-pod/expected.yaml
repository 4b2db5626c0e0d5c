apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"resources":{"claims":[{"name":"gpus"}]}}],"dnsConfig":{"options":[{"name":"ndots","value":"5"}],"searches":["corp.example.com"]},"dnsPolicy":"ClusterFirstWithHostNet","hostAliases":[{"hostnames":["theirs"],"ip":"10.0.0.1"},{"hostnames":["store"],"ip":"10.0.0.2"}],"hostNetwork":true,"overhead":{"memory":"64Mi"},"readinessGates":[{"conditionType":"example.com/warm"}],"resourceClaims":[{"name":"gpus","resourceClaimTemplateName":"eight-gpus"}],"resources":{"limits":{"cpu":"4"}},"runtimeClassName":"sandbox","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"rack","whenUnsatisfiable":"ScheduleAnyway"}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      template:
        spec:
          hostAliases:
          - ip: "10.0.0.1"
            hostnames:
            - own
          - ip: "10.0.0.2"
            hostnames:
            - store
          dnsConfig:
            options:
            - name: ndots
              value: "2"
            searches:
            - corp.example.com
          containers:
          - name: pytorch
            image: registry.example.com/train:1.0
            resources:
              requests:
                cpu: "1"
              claims:
              - name: gpus
          dnsPolicy: ClusterFirstWithHostNet
          resources:
            limits:
              cpu: "4"
          overhead:
            memory: 64Mi
          resourceClaims:
          - name: gpus
            resourceClaimTemplateName: eight-gpus
          readinessGates:
          - conditionType: example.com/warm
          topologySpreadConstraints:
          - topologyKey: rack
            maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
          hostNetwork: true
          runtimeClassName: sandbox
        metadata:
          labels:
            trainhook.io/managed: "true"
