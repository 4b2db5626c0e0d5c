apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  annotations:
    trainhook.io/pip-packages: lightgbm==4.5.0 pandas>=2,<3
    trainhook.io/pod-spec-overrides: |
      - containers: [{image: "registry.example.com/train:2.0"}]
        initContainers: [{name: trainhook-pip, resources: {limits: {memory: 1Gi}}}]
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"PIP_INDEX_URL","value":"https://mirror.example.com/simple"}]}]}],"kind":"ClusterTrainingPolicy","name":"mirror","rules":{"requiredLimits":["memory"]}}]}'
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
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
          initContainers:
          - name: trainhook-pip
            image: registry.example.com/train:2.0
            command:
            - python3
            - -c
            - |
              import sys
              sys.path = [entry for entry in sys.path if entry]
              import os, shutil, site, sysconfig, venv
              home, hook = '/trainhook-pip', '/trainhook-pip/site'
              ours = sysconfig.get_path('purelib', 'posix_user', {'userbase': home})
              user = [site.USER_SITE] if site.ENABLE_USER_SITE and site.USER_SITE != ours else []
              path = os.environ.get('PYTHONPATH')
              path = [entry for entry in path.split(':') if entry != hook] if path else []
              venv.create(home, symlinks=True)
              if os.path.exists(sys.prefix + '/pip.conf'):
                  shutil.copyfile(sys.prefix + '/pip.conf', home + '/pip.conf')
              with open(ours + '/trainhook.pth', 'w') as file:
                  file.write(f'import site, sys; list(map(site.addsitedir, {user!a} + '
                             f'({site.getsitepackages()!a} if sys.prefix == {home!a} else [])))')
              os.makedirs(hook, exist_ok=True)
              with open(hook + '/sitecustomize.py', 'w') as file:
                  file.write(f'''import os, site, sys
              at = sys.path.index({hook!a})
              sys.path[at:at + 1] = [p for p in map(os.path.abspath, {path!a}) if p not in sys.path]
              if sys.version_info[:2] == {sys.version_info[:2]} and {ours!a} not in sys.path:
                  later = [p for p in sys.path if p.startswith(tuple(site.getsitepackages()))]
                  sys.path[:] = [p for p in sys.path if p not in later]
                  site.addsitedir({ours!a})
                  sys.path += later
              del sys.modules[__name__]
              import sitecustomize''')
              python = home + '/bin/python3'
              os.execv(python, [python, '-m', 'pip', 'install', '--no-user', *sys.argv[1:]])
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
            - name: PIP_INDEX_URL
              value: https://mirror.example.com/simple
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
        metadata:
          labels:
            trainhook.io/managed: "true"
