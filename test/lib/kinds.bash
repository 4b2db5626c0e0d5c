# kinds.bash: the kinds that the source describes.

# Prints "API_VERSION NAME PLURAL TITLE" for each description under src/kinds.
described_kinds() {
    find src/kinds -name '*.c' -exec cc -E -P -Iinclude {} + | tr -d ' \n' |
        grep -oE '\.api_version="[^,]+,\.name=[^,]+,\.plural=[^,]+(,\.title=[^,]+)?' |
        sed -E 's/[()"]|\.[a-z_]+=//g; s/,/ /g' | awk '{ print $1, $2, $3, ($4 ? $4 : $2) }' | sort
}
