include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS ShutdownTidy ShutdownTidyChecks
  DESTINATION ${CMAKE_INSTALL_LIBDIR})
foreach(program shutdown-tidy shutdown-clangd)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/shutdown-tidy)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents}
  PATTERN .cache EXCLUDE PATTERN build EXCLUDE)
# docs/libraries.md links to them.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/checks/models
  DESTINATION ${documents}/checks FILES_MATCHING PATTERN *.yaml)

# For find_package(ShutdownTidy).
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/ShutdownTidy)
configure_package_config_file(
  ShutdownTidyConfig.cmake.in ShutdownTidyConfig.cmake
  INSTALL_DESTINATION ${package}
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(ShutdownTidyConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES
  ${CMAKE_CURRENT_BINARY_DIR}/ShutdownTidyConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/ShutdownTidyConfigVersion.cmake
  LintTarget.cmake
  DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME shutdown-tidy)
set(CPACK_PACKAGE_CONTACT "The shutdown-tidy project")
set(CPACK_PACKAGE_DESCRIPTION
  "A plugin for clang-tidy ${LLVM_VERSION_MAJOR}, a command that judges whole \
programs and their\nKubernetes manifests, and a clangd with the same checks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE llvm${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps misses: the plugin's host, the compiler's own headers, LLVM.
string(REPLACE N ${LLVM_VERSION_MAJOR} CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-tidy-N, libclang-common-N-dev, libllvmN")
include(CPack)
