find_path(FYAML_INCLUDE_DIR libfyaml.h REQUIRED)
find_library(FYAML_LIBRARY fyaml REQUIRED)

add_layer(ShutdownDeploy
  Dockerfile.cpp ExecCommand.cpp Helm.cpp Hook.cpp HookFix.cpp Images.cpp
  Kustomize.cpp Launch.cpp Manifests.cpp NoLint.cpp ReadFile.cpp
  ScriptOutline.cpp Services.cpp ShellScript.cpp Signals.cpp Templates.cpp
  Workloads.cpp Yaml.cpp)
target_include_directories(ShutdownDeploy SYSTEM PRIVATE ${FYAML_INCLUDE_DIR})
target_link_libraries(ShutdownDeploy PRIVATE ${FYAML_LIBRARY})
