# What the three hosts share. An executable adds clangTidy, clang-cpp and LLVM;
# the plugin finds them in clang-tidy.
add_layer(ShutdownTool
  FilePaths.cpp Filters.cpp Fixes.cpp ReplaceFile.cpp Settings.cpp
  StoreSummaries.cpp Summaries.cpp SummaryFile.cpp)
target_link_libraries(ShutdownTool
  PUBLIC ShutdownRules ShutdownFacts ShutdownModels)
add_subdirectory(command)
add_subdirectory(drill)
target_link_libraries(shutdown-tidy PRIVATE ShutdownDrill)
add_subdirectory(explain)
add_subdirectory(plugin)
add_subdirectory(clangd)
