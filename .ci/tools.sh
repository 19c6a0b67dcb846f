# Finds the tools that the checks need, and installs those that are missing.

linter_version=2.12.2
typescript_version=7.0.2
biome_version=2.6.9
tool_cache="${XDG_CACHE_HOME:-$HOME/.cache}/muster"

debian_install() {
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_chromium() {
  [[ -n ${MUSTER_TEST_CHROMIUM:-} ]] || command -v chromium >/dev/null || debian_install chromium
}

# The linter stays out of go.mod, where its dependencies would move Muster's.
need_linter() {
  local prefix="$tool_cache/golangci-lint-$linter_version"
  PATH="$prefix/bin:$PATH"
  if [[ -x $prefix/bin/golangci-lint ]]; then
    return
  fi
  # conda-forge has it built, which saves minutes.
  if command -v micromamba >/dev/null &&
    micromamba create -q -y -p "$prefix" -c conda-forge --no-deps "golangci-lint=$linter_version"; then
    return
  fi
  GOBIN="$prefix/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$linter_version"
}

# TypeScript checks the scripts' JSDoc types, and Biome lints them. Neither builds anything.
need_script_tools() {
  local prefix="$tool_cache/scripts-$typescript_version-$biome_version"
  PATH="$prefix/node_modules/.bin:$PATH"
  if [[ -x $prefix/node_modules/.bin/tsc && -x $prefix/node_modules/.bin/biome ]]; then
    return
  fi
  command -v npm >/dev/null || debian_install npm
  npm install --silent --no-fund --no-audit --ignore-scripts --prefix "$prefix" "typescript@$typescript_version" "@biomejs/biome@$biome_version"
}
