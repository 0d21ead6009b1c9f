# shellcheck shell=bash
# Shared by the scripts in this folder.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${HUNCH_BUILD_DIR:-$source_dir/_build}

need_packages() {
  "$source_dir/build-aux/need-packages" "$@"
}

build() {
  local target=$1

  [[ -f $build_dir/build.ninja ]] || meson setup "$build_dir" "$source_dir"
  ninja -C "$build_dir" "$target"
}
