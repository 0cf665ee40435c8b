# Nearly every test here includes this header, which takes longer to parse than
# all the rest of the test.
set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/Inputs)
file(CONFIGURE OUTPUT prefix.h CONTENT "#include <libraries.h>\n")
add_custom_command(OUTPUT libraries.pch
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang++ -std=c++17 -xc++-header prefix.h
          -fpch-instantiate-templates -isystem ${inputs} -o libraries.pch
          -MD -MF libraries.d
  DEPFILE libraries.d
  VERBATIM)
add_custom_target(precompiled-libraries DEPENDS libraries.pch)
