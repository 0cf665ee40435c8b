cmake_minimum_required(VERSION 3.20)
project(ShutdownTidy VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Finds the shutdown bugs of C++ services")

set(SHUTDOWN_TIDY_LLVM "" CACHE STRING "The major version of LLVM to build for")
option(SHUTDOWN_TIDY_SANITIZE "Build with ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# Otherwise CMake pads the run path with an entry that means the working folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(checks/tool/install/UseLLVM.cmake)
find_package(fmt REQUIRED)

# Clang 19 flags libstdc++ 12's own stable_sort, and LLVM 22 calls that 19 needs.
add_compile_options(-Wno-deprecated-declarations)
if(SHUTDOWN_TIDY_SANITIZE)
  # LLVM's libraries lack the type information that the vptr check needs.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr
                 -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -gline-tables-only)
  add_link_options(${sanitizers})
endif()

add_subdirectory(checks)
add_subdirectory(checks/tool/install)
add_subdirectory(test)
