# Two storage classes, each with a stock of $count folders under $folder in place of a driver. A
# folder is used once.
#
#   fast  like a cloud disk: bound once a Pod wants it, and root's until fsGroup says otherwise
#   bulk  like a file share: bound at once, open to all, and deaf to fsGroup

def class($name; $mode): {
    apiVersion: "storage.k8s.io/v1", kind: "StorageClass", provisioner: "kubernetes.io/no-provisioner",
    metadata: {$name, annotations: {"storageclass.kubernetes.io/is-default-class": "\($name == "fast")"}},
    volumeBindingMode: $mode
};

def volumes($class; $source): "\($class)-\(range(1; $count + 1))" as $name | {
    apiVersion: "v1", kind: "PersistentVolume", metadata: {$name},
    spec: {
        ($source): {path: "\($folder)/\($name)"}, storageClassName: $class, capacity: {storage: "10Ti"},
        accessModes: ["ReadWriteOnce", "ReadWriteMany", "ReadOnlyMany"],
        nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [
            {key: "kubernetes.io/hostname", operator: "In", values: ["node"]}]}]}}
    }
};

class("fast"; "WaitForFirstConsumer"), volumes("fast"; "local"),
class("bulk"; "Immediate"), volumes("bulk"; "hostPath")
