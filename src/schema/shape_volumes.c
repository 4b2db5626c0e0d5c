#include "schema/shape_parts.h"
#include "json/tree.h"

#include <string.h>

/* An empty source still says which kind of volume it is. */
#define SOURCE(...) SHAPE(MEMBERS(__VA_ARGS__), .zero_is_value = true)

#define TEXT(name) MAY(name, &text_shape)
#define NEEDED(name) MUST(name, &text_shape)
#define READ_ONLY MAY(readOnly, &flag_shape)
#define SECRET_REF MAY(secretRef, &reference_shape)

static const struct shape file_mode = { RANGE(0, 0777), .zero_is_value = true };
static const struct shape default_mode = { RANGE(0, 0777), .zero_is_value = true,
                                           .default_number = 0644 };
static const struct shape lun = { RANGE(0, 255), .zero_is_value = true };

static const struct shape key_files = {
    .type = SHAPE_LIST,
    .item = OBJECT(NEEDED(key), NEEDED(path), MAY(mode, &file_mode)),
};

static const struct shape field_files = {
    .type = SHAPE_LIST,
    .item = OBJECT(NEEDED(path), EITHER(fieldRef, &field_selector_shape),
                   EITHER(resourceFieldRef, &resource_selector_shape), MAY(mode, &file_mode)),
};

static const struct shape projected_keys = {
    MEMBERS(NEEDED(name), MAY(items, &key_files), MAY(optional, &boolean_shape)),
    .zero_is_value = true,
};

static const struct shape token_lifetime = { RANGE(600, INT64_C(1) << 32), .default_number = 3600 };

static const struct shape projection = { MEMBERS(
    EITHER(secret, &projected_keys), EITHER(configMap, &projected_keys),
    EITHER(downwardAPI, SOURCE(MAY(items, &field_files))),
    EITHER(serviceAccountToken,
           SOURCE(TEXT(audience), MAY(expirationSeconds, &token_lifetime), NEEDED(path))),
    EITHER(clusterTrustBundle,
           SOURCE(TEXT(name), TEXT(signerName), MAY(labelSelector, &label_selector_shape),
                  MAY(optional, &boolean_shape), NEEDED(path))),
    EITHER(podCertificate,
           SOURCE(NEEDED(signerName), NEEDED(keyType), MAY(maxExpirationSeconds, &int32_shape),
                  TEXT(credentialBundlePath), TEXT(keyPath), TEXT(certificateChainPath),
                  MAY(userAnnotations, &annotations_shape)))) };

static const struct shape host_path_type = { CHOICES("DirectoryOrCreate", "Directory",
                                                     "FileOrCreate", "File", "Socket", "CharDevice",
                                                     "BlockDevice") };

static const struct shape ephemeral_claim = {
    MEMBERS(MAY(metadata, &template_metadata_shape), MUST(spec, &claim_spec_shape)),
};

const char *default_pull_policy(const char *image)
{
    if (!image)
        return "IfNotPresent";
    const char *name = text_copy(image, strcspn(image, "@"));
    const char *slash = strrchr(name, '/');
    const char *tag = strchr(slash ? slash : name, ':');
    bool latest = tag ? text_equal(tag, ":latest") : !strchr(image, '@');
    return latest ? "Always" : "IfNotPresent";
}

static json_t *with_pull_policy(json_t *source)
{
    if (!shape_equal(&text_shape, tree_get(source, "pullPolicy"), NULL))
        return source;
    json_t *draft = tree_draft(source);
    tree_put(draft, KEYS("pullPolicy"),
             json_string(default_pull_policy(tree_text(source, "reference"))));
    return draft;
}

static const struct shape image_source = {
    MEMBERS(NEEDED(reference), MAY(pullPolicy, &pull_policy_shape)),
    .zero_is_value = true,
    .with_defaults = with_pull_policy,
};

bool volume_has_source(json_t *volume)
{
    const char *key;
    json_t *value;
    json_object_foreach (volume, key, value)
        if (!json_is_null(value) && !text_equal(key, "name"))
            return true;
    return false;
}

static json_t *with_source(json_t *volume)
{
    if (volume_has_source(volume))
        return volume;
    json_t *draft = tree_draft(volume);
    tree_put(draft, KEYS("emptyDir"), json_object());
    return draft;
}

const struct shape volume_shape = {
    MEMBERS(
        MUST(name, &dns_label_shape),
        EITHER(emptyDir, SOURCE(TEXT(medium), MAY(sizeLimit, &quantity_shape))),
        EITHER(persistentVolumeClaim, SOURCE(NEEDED(claimName), READ_ONLY)),
        EITHER(configMap, SOURCE(NEEDED(name), MAY(items, &key_files),
                                 MAY(defaultMode, &default_mode), MAY(optional, &boolean_shape))),
        EITHER(secret, SOURCE(NEEDED(secretName), MAY(items, &key_files),
                              MAY(defaultMode, &default_mode), MAY(optional, &boolean_shape))),
        EITHER(hostPath, SOURCE(NEEDED(path), MAY(type, &host_path_type))),
        EITHER(ephemeral, SOURCE(MUST(volumeClaimTemplate, &ephemeral_claim))),
        EITHER(projected,
               SOURCE(MAY(sources, LIST_OF(&projection)), MAY(defaultMode, &default_mode))),
        EITHER(downwardAPI, SOURCE(MAY(items, &field_files), MAY(defaultMode, &default_mode))),
        EITHER(csi, SOURCE(NEEDED(driver), READ_ONLY, TEXT(fsType),
                           MAY(volumeAttributes, &text_map_shape),
                           MAY(nodePublishSecretRef, &reference_shape))),
        EITHER(nfs, SOURCE(NEEDED(server), NEEDED(path), READ_ONLY)), EITHER(image, &image_source),
        EITHER(iscsi, SOURCE(NEEDED(targetPortal), NEEDED(iqn), MUST(lun, &lun),
                             MAY(iscsiInterface, TEXT_OR("default")), TEXT(fsType), READ_ONLY,
                             MAY(portals, &texts_shape), MAY(chapAuthDiscovery, &flag_shape),
                             MAY(chapAuthSession, &flag_shape), SECRET_REF, TEXT(initiatorName))),
        EITHER(fc, SOURCE(MAY(targetWWNs, &texts_shape), MAY(lun, &lun), TEXT(fsType), READ_ONLY,
                          MAY(wwids, &texts_shape))),

        /* Deprecated or removed, but still in the API. */
        EITHER(awsElasticBlockStore,
               SOURCE(NEEDED(volumeID), TEXT(fsType), MAY(partition, &int32_shape), READ_ONLY)),
        EITHER(azureDisk,
               SOURCE(NEEDED(diskName), NEEDED(diskURI), MAY(cachingMode, TEXT_OR("ReadWrite")),
                      MAY(fsType, TEXT_OR("ext4")), READ_ONLY, MAY(kind, TEXT_OR("Shared")))),
        EITHER(azureFile, SOURCE(NEEDED(secretName), NEEDED(shareName), READ_ONLY)),
        EITHER(cephfs, SOURCE(MUST(monitors, &texts_shape), TEXT(path), TEXT(user),
                              TEXT(secretFile), SECRET_REF, READ_ONLY)),
        EITHER(cinder, SOURCE(NEEDED(volumeID), TEXT(fsType), READ_ONLY, SECRET_REF)),
        EITHER(flexVolume, SOURCE(NEEDED(driver), TEXT(fsType), SECRET_REF, READ_ONLY,
                                  MAY(options, &text_map_shape))),
        EITHER(flocker, SOURCE(TEXT(datasetName), TEXT(datasetUUID))),
        EITHER(gcePersistentDisk,
               SOURCE(NEEDED(pdName), TEXT(fsType), MAY(partition, &int32_shape), READ_ONLY)),
        EITHER(gitRepo, SOURCE(NEEDED(repository), TEXT(revision), TEXT(directory))),
        EITHER(glusterfs, SOURCE(NEEDED(endpoints), NEEDED(path), READ_ONLY)),
        EITHER(photonPersistentDisk, SOURCE(NEEDED(pdID), TEXT(fsType))),
        EITHER(portworxVolume, SOURCE(NEEDED(volumeID), TEXT(fsType), READ_ONLY)),
        EITHER(quobyte, SOURCE(NEEDED(registry), NEEDED(volume), READ_ONLY, TEXT(user), TEXT(group),
                               TEXT(tenant))),
        EITHER(rbd, SOURCE(MUST(monitors, &texts_shape), NEEDED(image), TEXT(fsType),
                           MAY(pool, TEXT_OR("rbd")), MAY(user, TEXT_OR("admin")),
                           MAY(keyring, TEXT_OR("/etc/ceph/keyring")), SECRET_REF, READ_ONLY)),
        EITHER(scaleIO, SOURCE(NEEDED(gateway), NEEDED(system), MUST(secretRef, &reference_shape),
                               MAY(sslEnabled, &flag_shape), TEXT(protectionDomain),
                               TEXT(storagePool), MAY(storageMode, TEXT_OR("ThinProvisioned")),
                               TEXT(volumeName), MAY(fsType, TEXT_OR("xfs")), READ_ONLY)),
        EITHER(storageos, SOURCE(TEXT(volumeName), TEXT(volumeNamespace), TEXT(fsType), READ_ONLY,
                                 SECRET_REF)),
        EITHER(vsphereVolume, SOURCE(NEEDED(volumePath), TEXT(fsType), TEXT(storagePolicyName),
                                     TEXT(storagePolicyID)))),
    .zero_is_value = true,
    .description = "a source, such as \"emptyDir: {}\"",
    .with_defaults = with_source,
};
