"""The lit configuration of every test.

Run some tests against a build folder:

    ninja -C build all test-tools
    build/lit -v test/plugin test/checks/hard-close/asio.cpp

Tests end in .cpp, .c, .test or .yaml. Folders named Inputs or support hold no
tests, and a folder's lit.local.cfg may exclude more or add substitutions.

On PATH: the build's bin/ (shutdown-tidy, shutdown-clangd, the test tools), then
LLVM's (FileCheck, not, count, split-file, clang-tidy, clang++).

    %check_shutdown     see support/check_shutdown.py
    %new_project        see support/new_project.py
    %clang_tidy         stock clang-tidy with the plugin loaded
    %plugin             the path of the plugin
    %shutdown_tidy      the command
    %lint               the command with both streams, and then "status N"
    %expect             FileCheck on the test; fails on a finding it does not name
    %shutdown_clangd    the language server
    %clangxx, %clang    the compilers of the LLVM under test
    %cmake, %python     those that the build found; Python can import support/
    %root, %build       the checkout and the build folder
    %llvm_major         19, 22, ...

Features for REQUIRES: llvm-N, clangd, sanitizers.

A folder that needs a program built gives it a CMakeLists.txt. Its targets
become part of test-tools, and are left out of a user's build; for the same
reason it must not find a package as REQUIRED.
"""

import os
import shlex
import sys

import lit.formats

if "site" not in lit_config.params:
    lit_config.fatal("run the tests with BUILD_DIR/lit, or with test/run")
lit_config.load_config(config, lit_config.params["site"])

config.name = "shutdown-tidy"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = {".c", ".cpp", ".test", ".yaml"}
config.excludes = {"Inputs", "support"}
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_dir, "test")

support = os.path.join(config.test_source_root, "support")
bin_dir = os.path.join(config.build_dir, "bin")
plugin = os.path.join(config.build_dir, "lib", "libShutdownTidy.so")

config.environment["PATH"] = os.pathsep.join(
    [bin_dir, config.llvm_bin_dir, config.environment["PATH"]]
)
config.environment["PYTHONPATH"] = support
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

config.available_features.add(f"llvm-{config.llvm_major}")
if config.has_clangd:
    config.available_features.add("clangd")
if config.sanitize:
    config.available_features.add("sanitizers")
    # LLVM's own libraries are not instrumented, and leak on purpose at exit.
    config.environment["ASAN_OPTIONS"] = "detect_leaks=0:allow_user_poisoning=0"
    config.environment["UBSAN_OPTIONS"] = "print_stacktrace=1"

substitutions = {
    "%check_shutdown": [
        sys.executable,
        os.path.join(support, "check_shutdown.py"),
        f"--plugin={plugin}",
    ],
    "%new_project": [sys.executable, os.path.join(support, "new_project.py")],
    "%clang_tidy": ["clang-tidy", f"--load={plugin}"],
    "%plugin": [plugin],
    "%shutdown_tidy": [os.path.join(bin_dir, "shutdown-tidy")],
    "%shutdown_clangd": [os.path.join(bin_dir, "shutdown-clangd")],
    "%clangxx": [os.path.join(config.llvm_bin_dir, "clang++")],
    "%clang": [os.path.join(config.llvm_bin_dir, "clang")],
    "%cmake": [config.cmake],
    "%python": [sys.executable],
    "%root": [os.path.dirname(config.test_source_root)],
    "%build": [config.build_dir],
    "%llvm_major": [config.llvm_major],
}
config.substitutions.append((r"%check_shutdown\b", "%check_shutdown --scratch=%t"))
config.substitutions += [
    (r"%lint\b", """sh -c 'shutdown-tidy "$@" 2>&1; echo "status $?"' -"""),
    (r"%expect\b", "FileCheck %s --implicit-check-not='{{warning|error}}:'"),
]
for name, words in substitutions.items():
    config.substitutions.append((name + r"\b", shlex.join(words)))
