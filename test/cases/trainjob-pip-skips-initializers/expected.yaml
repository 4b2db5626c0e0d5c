apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata:
  name: llama
  annotations:
    trainhook.io/pip-packages: peft
    trainhook.io/plan: '{"version":4,"policies":[],"pods":{"dataset-initializer":{"metadata":{"annotations":{"trainhook.io/main-container":"dataset-initializer"},"labels":{"trainhook.io/managed":"true"}}},"node":{"containers":[{"env":[{"name":"TRAINHOOK_PACKAGES","value":"/trainhook-pip"}],"name":"node","volumeMounts":[{"mountPath":"/trainhook-pip","name":"trainhook-pip"}]}],"initContainers":[{"args":["peft"],"command":["python3","-c","import sys\nsys.path = [entry for entry in sys.path if entry]\nimport os, shutil, site, sysconfig, venv\nhome, hook = ''/trainhook-pip'', ''/trainhook-pip/site''\nours = sysconfig.get_path(''purelib'', ''posix_user'', {''userbase'': home})\nuser = [site.USER_SITE] if site.ENABLE_USER_SITE and site.USER_SITE != ours else []\npath = os.environ.get(''PYTHONPATH'')\npath = [entry for entry in path.split('':'') if entry != hook] if path else []\nvenv.create(home, symlinks=True)\nif os.path.exists(sys.prefix + ''/pip.conf''):\n    shutil.copyfile(sys.prefix + ''/pip.conf'', home + ''/pip.conf'')\nwith open(ours + ''/trainhook.pth'', ''w'') as file:\n    file.write(f''import site, sys; list(map(site.addsitedir, {user!a} + ''\n               f''({site.getsitepackages()!a} if sys.prefix == {home!a} else [])))'')\nos.makedirs(hook, exist_ok=True)\nwith open(hook + ''/sitecustomize.py'', ''w'') as file:\n    file.write(f''''''import os, site, sys\nat = sys.path.index({hook!a})\nsys.path[at:at + 1] = [p for p in map(os.path.abspath, {path!a}) if p not in sys.path]\nif sys.version_info[:2] == {sys.version_info[:2]} and {ours!a} not in sys.path:\n    later = [p for p in sys.path if p.startswith(tuple(site.getsitepackages()))]\n    sys.path[:] = [p for p in sys.path if p not in later]\n    site.addsitedir({ours!a})\n    sys.path += later\ndel sys.modules[__name__]\nimport sitecustomize'''''')\npython = home + ''/bin/python3''\nos.execv(python, [python, ''-m'', ''pip'', ''install'', ''--no-user'', *sys.argv[1:]])\n","--no-cache-dir","--no-warn-script-location","--disable-pip-version-check"],"env":[{"name":"TRAINHOOK_PACKAGES","value":"/trainhook-pip"},{"name":"TMPDIR","value":"/trainhook-pip"},{"name":"PIP_BREAK_SYSTEM_PACKAGES","value":"1"}],"image":"registry.example.com/torch:2.5","name":"trainhook-pip","volumeMounts":[{"mountPath":"/trainhook-pip","name":"trainhook-pip"}]}],"metadata":{"labels":{"trainhook.io/managed":"true"}},"volumes":[{"emptyDir":{},"name":"trainhook-pip"}]}}}'
spec:
  runtimeRef:
    name: torch-with-dataset
  runtimePatches:
  - manager: trainhook.io/webhook
    trainingRuntimeSpec:
      template:
        spec:
          replicatedJobs:
          - name: node
            template:
              spec:
                template:
                  spec:
                    volumes:
                    - name: trainhook-pip
                      emptyDir: {}
