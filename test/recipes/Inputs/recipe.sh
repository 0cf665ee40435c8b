#!/usr/bin/env bash
# usage: recipe.sh build|verify NAME.test FOLDER [FLAG]...
# Runs the commands at the top of docs/recipes/NAME.cpp, on a copy in FOLDER.
#
#   build    makes FOLDER/a.out. Its work waits at the gate, and its deadline is
#            $DEADLINE seconds, so that one binary serves every drill.
#   verify   gives the unchanged recipe to shutdown-tidy in the compiler's place.
set -euo pipefail

action=$1 folder=$3 flags=("${@:4}")
name=$(basename "$2" .test).cpp
root=$(dirname "$(readlink -f "$0")")/../../..

rm -rf "$folder"
cp -r "$root/docs/recipes" "$folder"
cd "$folder"

build() {
  local deadline='const std::chrono::seconds Deadline(atoi(getenv("DEADLINE")));'
  sed -i "s/^constexpr auto Deadline = .*/$deadline/" "$name"
  # By itself, Clang would search LIBRARY_PATH after the system's folders.
  clang++ ${LIBRARY_PATH:+"-L$LIBRARY_PATH"} "$@" "${flags[@]}" \
    -Wall -Werror -Wno-deprecated-declarations \
    "$root/test/proofs/Inputs/SleepAtGate.cpp" -Wl,--wrap=nanosleep
}

verify() {
  local word options=()
  for word; do
    [[ $word != -[DI]* && $word != -std=* ]] || options+=("$word")
  done
  shutdown-tidy --require-verified --checks='-*,shutdown-*' "$name" -- \
    "${options[@]}" "${flags[@]}"
}

c++() {
  "$action" "$@"
}

commands=$(sed -n '/^$/q; s|^//   ||p' "$name")
eval "${commands:?}"
