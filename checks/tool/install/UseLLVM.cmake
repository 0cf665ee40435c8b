# Finds LLVM and Clang: the version in SHUTDOWN_TIDY_LLVM, else the first of 19 to 22.
set(wanted ${SHUTDOWN_TIDY_LLVM})
if(NOT wanted)
  set(wanted 19 20 21 22)
endif()
list(TRANSFORM wanted PREPEND /usr/lib/llvm- OUTPUT_VARIABLE prefixes)
find_package(LLVM QUIET CONFIG HINTS ${prefixes})

if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS 19 OR
   (SHUTDOWN_TIDY_LLVM AND NOT LLVM_VERSION_MAJOR EQUAL SHUTDOWN_TIDY_LLVM))
  set(found "none")
  if(LLVM_FOUND)
    set(found "LLVM ${LLVM_VERSION_MAJOR} in ${LLVM_DIR}")
  endif()
  list(JOIN wanted " or " wanted)
  # The next run must look again.
  unset(LLVM_DIR CACHE)
  unset(Clang_DIR CACHE)
  message(FATAL_ERROR
    "This build asks for LLVM ${wanted} and found ${found}. shutdown-tidy "
    "supports 19 to 22: install what docs/install.md lists, or name the "
    "folder of LLVMConfig.cmake with -DLLVM_DIR, and configure a new folder.")
endif()

find_package(Clang REQUIRED CONFIG HINTS ${LLVM_INSTALL_PREFIX})
message(STATUS "Building for LLVM ${LLVM_PACKAGE_VERSION}")
set_property(CACHE SHUTDOWN_TIDY_LLVM PROPERTY VALUE ${LLVM_VERSION_MAJOR})
set(SHUTDOWN_TIDY_CLANG_TIDY ${LLVM_TOOLS_BINARY_DIR}/clang-tidy
  CACHE INTERNAL "The clang-tidy that can load the plugin")
