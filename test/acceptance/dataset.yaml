# The code that the job mounts, and a server of its shards. Shard N holds the numbers from 100N+1 to
# 100N+100. The test paces the job through the file `order`: the last step to take, or "stop".
apiVersion: v1
kind: ConfigMap
metadata: {name: code}
data:
  serve.sh: |
    for shard in 0 1 2; do seq $((shard * 100 + 1)) $((shard * 100 + 100)) >/data/shard-$shard; done
    echo 0 >/data/order
    exec httpd -f -p 8080 -h /data
  fetch.sh: |
    if [ -f /disk/shard ]; then
        echo "$1 is on my disk already, from $(head -n 1 /disk/shard)"
        exit
    fi
    until timeout 5 wget -q -O /disk/part "http://dataset:8080/$1"; do sleep 1; done 2>/dev/null
    mv /disk/part /disk/shard
    echo "fetched $1, from $(head -n 1 /disk/shard)"
  train.sh: |
    # In each step every rank publishes its shard's sum times the step, and adds up those of all.
    get() { until timeout 5 wget -q -O - "http://$1:8080/$2"; do sleep 1; done 2>/dev/null; }
    put() { echo "$2" >"$1.new" && mv "$1.new" "$1"; }
    mkdir -p /disk/published
    httpd -p 8080 -h /disk/published
    [ -f /disk/checkpoint ] || put /disk/checkpoint "0 0"
    read -r step weight </disk/checkpoint
    echo "rank $RANK of $WORLD_SIZE, user $(id -u), $PLATFORM: starting after step $step"
    while order=$(get dataset order) && [ "$order" != stop ]; do
        if [ "$step" -ge "$order" ]; then sleep 1 && continue; fi
        step=$((step + 1))
        put "/disk/published/$step" $((step * $(awk '{ sum += $1 } END { print sum }' /disk/shard)))
        for peer in $(seq 0 $((WORLD_SIZE - 1))); do
            weight=$((weight + $(get "train-$peer.train" "$step")))
        done
        put /disk/checkpoint "$step $weight"
        echo "step $step: weight $weight"
    done
---
apiVersion: v1
kind: Service
metadata: {name: dataset}
spec:
  selector: {app: dataset}
  ports: [{port: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: train}
spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {job-name: train}}
---
apiVersion: v1
kind: Pod
metadata: {name: dataset, labels: {app: dataset}}
spec:
  terminationGracePeriodSeconds: 1
  securityContext: {runAsNonRoot: true, runAsUser: 1000, seccompProfile: {type: RuntimeDefault}}
  containers:
  - name: serve
    image: busybox:1.35
    command: [sh, /code/serve.sh]
    readinessProbe: {httpGet: {path: /order, port: 8080}, periodSeconds: 1}
    securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
    volumeMounts: [{name: code, mountPath: /code}, {name: data, mountPath: /data}]
  volumes: [{name: code, configMap: {name: code}}, {name: data, emptyDir: {}}]
