apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: bert
  annotations:
    trainhook.io/pip-packages: lightgbm
    trainhook.io/plan: '{"version":4,"policies":[{"defaults":[{"containers":[{"env":[{"name":"NCCL_DEBUG","value":"WARN"},{"name":"OMPI_MCA_btl","value":"tcp"}]}]}],"kind":"ClusterTrainingPolicy","name":"platform"}]}'
spec:
  mpiReplicaSpecs:
    Launcher:
      template:
        spec:
          containers:
          - name: mpi
            image: example.com/train:1
            command:
            - mpirun
            - python
            - train.py
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: OMPI_MCA_btl
              value: tcp
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
          initContainers:
          - name: trainhook-pip
            image: example.com/train:1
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
            - lightgbm
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: OMPI_MCA_btl
              value: tcp
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: mpi
            image: example.com/train:1
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: OMPI_MCA_btl
              value: tcp
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
          volumes:
          - name: trainhook-pip
            emptyDir: {}
          initContainers:
          - name: trainhook-pip
            image: example.com/train:1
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
            - lightgbm
            volumeMounts:
            - name: trainhook-pip
              mountPath: /trainhook-pip
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: OMPI_MCA_btl
              value: tcp
            - name: TRAINHOOK_PACKAGES
              value: /trainhook-pip
            - name: TMPDIR
              value: /trainhook-pip
            - name: PIP_BREAK_SYSTEM_PACKAGES
              value: "1"
        metadata:
          labels:
            trainhook.io/managed: "true"
          annotations:
            trainhook.io/main-container: mpi
