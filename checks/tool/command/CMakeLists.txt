add_layer(ShutdownCommand
  Analysis.cpp ApplyFixes.cpp Baseline.cpp Cache.cpp Configuration.cpp
  Database.cpp Frontend.cpp HeaderOutline.cpp HeaderScan.cpp HeaderSharing.cpp
  Inputs.cpp Json.cpp LazyBodies.cpp ModelNames.cpp Output.cpp ParseFiles.cpp
  Parser.cpp Paths.cpp PrecompiledHeaders.cpp Progress.cpp Project.cpp
  ReportCi.cpp ReportJson.cpp ReportSarif.cpp ReportText.cpp Request.cpp Run.cpp
  Selection.cpp Sources.cpp Summary.cpp Triage.cpp Unity.cpp VerdictCache.cpp
  Workers.cpp)
target_compile_definitions(ShutdownCommand PRIVATE
  SHUTDOWN_TIDY_VERSION="${PROJECT_VERSION}"
  SHUTDOWN_TIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(ShutdownCommand
  PUBLIC ShutdownExplain ShutdownTool clangTidy clang-cpp LLVM)

add_executable(shutdown-tidy Main.cpp)
target_link_libraries(shutdown-tidy PRIVATE ShutdownCommand)
