option(SHUTDOWN_TIDY_FUZZ "Build the fuzzers, which need Clang" OFF)
if(NOT SHUTDOWN_TIDY_FUZZ)
  return()
endif()

# A reader's sources are compiled anew, with coverage and sanitizers.
function(add_fuzzer name main)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/checks/)
  add_executable(${name} ${main} ${ARGN})
  set(flags -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr
            -fno-sanitize-recover=all)
  target_compile_options(${name} PRIVATE ${flags} -O1 -gline-tables-only)
  target_link_options(${name} PRIVATE ${flags})
  target_link_libraries(${name} PRIVATE ShutdownBuildId LLVM)
endfunction()

add_fuzzer(fuzz-cache Cache.cpp)
add_fuzzer(fuzz-baseline Baseline.cpp
  rules/Finding.cpp tool/FilePaths.cpp tool/command/Baseline.cpp tool/command/Json.cpp
  tool/command/Paths.cpp)
add_fuzzer(fuzz-prestop PreStop.cpp
  deploy/ExecCommand.cpp deploy/ShellScript.cpp deploy/Templates.cpp)
