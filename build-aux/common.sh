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

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# Sets $scratch to a new folder. It goes when the script ends, and so do the script's jobs.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf --one-file-system "$scratch"' EXIT
}

# Usage: wait_until SECONDS COMMAND...
wait_until() {
  local deadline=$((SECONDS + $1))
  shift

  until "$@"; do
    ((SECONDS < deadline)) || fail "gave up waiting for: $*"
    sleep 0.2
  done
}

# Keeps what runs from now on away from the user's desktop, settings and saved games.
leave_the_desktop() {
  unset DISPLAY WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS XDG_{CACHE,CONFIG,DATA,STATE}_HOME
  export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run
  export G_DEBUG=fatal-warnings GTK_A11Y=none GSETTINGS_BACKEND=memory LC_ALL=C.UTF-8
  mkdir --mode=700 "$HOME" "$XDG_RUNTIME_DIR"
}

# Usage: expect_german COMMAND...
# Compares a line of the help that only Hunch's own catalogue translates.
expect_german() {
  local english german

  english=$(LC_ALL=C.UTF-8 LANGUAGE=en "$@" --help | grep -e --game)
  german=$(LC_ALL=C.UTF-8 LANGUAGE=de "$@" --help | grep -e --game)
  [[ ${german##*  } != "${english##*  }" ]] || fail "Hunch does not speak German: $german"
}
