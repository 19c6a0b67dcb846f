#!/usr/bin/env bash
# Builds a static binary for each target into dist/, with checksums: deploy/release.sh [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

(($#)) || set -- {linux,darwin,windows}/{amd64,arm64}
known=$(go tool dist list)
for target in "$@"; do
  if ! grep -qxF -- "$target" <<<"$known"; then
    echo "Go has no target named $target. Write it like linux/amd64." >&2
    exit 2
  fi
done

version=$(git describe --tags --always --dirty)
folder=dist/$version
mkdir -p "$folder"

for target in "$@"; do
  export CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/}
  binary=$folder/muster-$GOOS-$GOARCH$(go env GOEXE)
  # Asked for, since GOFLAGS may turn off the stamp that "muster version" reads.
  go build -tags=nomsgpack -buildvcs=true -trimpath -ldflags='-s -w' -o "$binary" ./cmd/muster
  echo "$binary"
done

# macOS has only shasum.
checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
(cd "$folder" && "${checksum[@]}" muster-* >SHA256SUMS)
echo "$folder/SHA256SUMS"
