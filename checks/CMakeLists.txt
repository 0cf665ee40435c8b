add_compile_options(-Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC inlines little in position-independent code without the first, and
  # takes the strings of a braced temporary for uninitialised.
  add_compile_options(-fno-semantic-interposition -Wno-maybe-uninitialized)
endif()

# One library per layer. A layer links only those that its includes may name.
function(add_layer name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/checks)
  target_include_directories(${name} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  target_link_libraries(${name} PUBLIC fmt::fmt)
  # The headers of LLVM and Clang cost far more than a file of ours does.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endfunction()

add_subdirectory(models)
add_subdirectory(facts)
add_subdirectory(lifecycle)
add_subdirectory(deploy)
add_subdirectory(rules)
add_subdirectory(tool)

# What one build has cached means nothing to another; see facts/Archive.h.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.def *.h *.yaml)
add_custom_command(OUTPUT BuildId.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=BuildId.cpp -DLLVM=${LLVM_VERSION_MAJOR}
          "-DSOURCES=${sources}" -P ${CMAKE_CURRENT_SOURCE_DIR}/BuildId.cmake
  DEPENDS BuildId.cmake ${sources}
  VERBATIM)
add_layer(ShutdownBuildId BuildId.cpp)
target_link_libraries(ShutdownFacts PUBLIC ShutdownBuildId)
