# shellcheck shell=bash
# Shared by the scripts in this folder.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${HUNCH_BUILD_DIR:-$source_dir/_build}
features=(-Dsound=enabled -Dgamepad=enabled)

need_packages() {
  "$source_dir/build-aux/need-packages" "$@"
}

set_up_build() {
  local again=()

  [[ ! -f $build_dir/build.ninja ]] || again=(--reconfigure)
  meson setup "${again[@]}" "${features[@]}" "$build_dir" "$source_dir"
}

# A folder that was set up earlier, or in another way, may be without them.
has_features() {
  [[ -f $build_dir/build.ninja ]] &&
    [[ $(grep --count -E 'HAVE_(GSOUND|MANETTE) 1' "$build_dir/config.h") == 2 ]]
}

build() {
  local target=$1

  has_features || set_up_build
  ninja -C "$build_dir" "$target"
}

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# The Debian mirror that apt uses here.
find_mirror() {
  # shellcheck disable=SC2016 # apt's placeholder, not the shell's
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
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
