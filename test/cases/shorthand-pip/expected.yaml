apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pip-packages: lightgbm==4.5.0 pandas>=2,<3
    trainhook.io/pod-spec-overrides: |
      - containers: [{image: "registry.example.com/train:2.0"}]
        initContainers: [{name: trainhook-pip, resources: {limits: {memory: 1Gi}}}]
    trainhook.io/plan: '{"version":1,"policies":[{"defaults":[{"containers":[{"env":[{"name":"PIP_INDEX_URL","value":"https://mirror.example.com/simple"}]}]}],"kind":"ClusterTrainingPolicy","name":"mirror","rules":{"requiredLimits":["memory"]}}]}'
spec:
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/train:2.0
            securityContext:
              runAsUser: 1000
            resources:
              limits:
                cpu: 4
                memory: 64Gi
                nvidia.com/gpu: 8
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: PIP_INDEX_URL
              value: https://mirror.example.com/simple
            - name: PYTHONUSERBASE
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
          initContainers:
          - name: trainhook-pip
            image: registry.example.com/train:2.0
            command:
            - python3
            - -m
            - pip
            - install
            - --user
            - --no-cache-dir
            - --no-warn-script-location
            - --disable-pip-version-check
            args:
            - lightgbm==4.5.0
            - pandas>=2,<3
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            resources:
              limits:
                memory: 1Gi
                cpu: 4
            securityContext:
              runAsUser: 1000
            env:
            - name: PYTHONUSERBASE
              value: /trainhook-pip
            - name: PIP_INDEX_URL
              value: https://mirror.example.com/simple
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
        metadata:
          labels:
            trainhook.io/managed: "true"
