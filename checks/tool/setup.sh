# shellcheck shell=bash
# What quickstart, test/run and .ci/run share. They set $root, the checkout.
# Setting up reads no standard input and writes no standard output.
: "${root:?}"

fail() {
  echo "error: $*" >&2
  exit 2
}

# apt_has PACKAGE: whether apt's lists have a version of it to install.
apt_has() {
  LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [^(]' >/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# default_llvm: prints the first supported version that is installed or, failing
# that, that apt has.
default_llvm() {
  local version versions=(19 20 21 22)
  for version in "${versions[@]}"; do
    command -v "llvm-config-$version" >/dev/null && echo "$version" && return
  done
  if command -v apt-get >/dev/null; then
    apt_has "llvm-${versions[0]}-dev" || as_root apt-get update -qq >&2 || true
    for version in "${versions[@]}"; do
      apt_has "llvm-$version-dev" && echo "$version" && return
    done
  fi
  echo "${versions[0]}"
} </dev/null

# install_packages LLVM LIST...: each LIST has one Debian package a line.
install_packages() {
  local llvm=$1 package installed missing=() offered=() absent=()
  shift
  # shellcheck disable=SC2016 # The format is dpkg's.
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' 2>/dev/null) || true
  while read -r package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done < <(sed -e 's/ *#.*//' -e '/^$/d' -e "s/@LLVM@/$llvm/" "$@" | sort -u)
  ((${#missing[@]})) || return 0

  if command -v apt-get >/dev/null; then
    as_root apt-get update -qq ||
      fail "as root, run: apt-get update && apt-get install ${missing[*]}"
  fi
  for package in "${missing[@]}"; do
    if apt_has "$package"; then offered+=("$package"); else absent+=("$package"); fi
  done
  if ((${#absent[@]})); then
    echo "These cannot be installed with apt here. If the next steps fail,"
    echo "install what this system has for: ${absent[*]}"
  fi
  ((${#offered[@]})) || return 0
  echo "Installing ${offered[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${offered[@]}" ||
    fail "as root, run: apt-get install ${offered[*]}"
} >&2 </dev/null

# cached FOLDER NAME: prints a CMake variable, or nothing before the first run.
cached() {
  [[ ! -f $1/CMakeCache.txt ]] || sed -n "s/^$2:[A-Z]*=//p" "$1/CMakeCache.txt"
}

# configure FOLDER LLVM [CMAKE_OPTION]...: a folder that exists keeps its
# generator and compiler.
configure() {
  local folder=$1 llvm=$2 first=()
  shift 2
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    first=(-G Ninja)
    # Clang compiles its own headers faster than GCC does.
    if [[ -z ${CXX:-} ]] && command -v "clang++-$llvm" >/dev/null; then
      first+=("-DCMAKE_C_COMPILER=clang-$llvm" "-DCMAKE_CXX_COMPILER=clang++-$llvm")
    fi
  fi
  cmake -S "$root" -B "$folder" "${first[@]}" "-DSHUTDOWN_TIDY_LLVM=$llvm" "$@" ||
    fail "cannot configure $folder; docs/install.md lists what the build needs"
} >&2 </dev/null

# build FOLDER TARGET...
build() {
  local folder=$1
  shift
  flock "$folder" cmake --build "$folder" --parallel "$(nproc)" --target "$@" ||
    fail "the build in $folder failed"
} >&2 </dev/null
