# From 7.77, libcurl never asks a resolver about "localhost".
find_package(CURL 7.77 REQUIRED)

add_layer(ShutdownDrill
  Client.cpp CommandLine.cpp Drill.cpp Keeper.cpp Loopback.cpp Main.cpp
  Process.cpp Report.cpp Result.cpp Termination.cpp)
target_link_libraries(ShutdownDrill
  PUBLIC ShutdownDeploy LLVM PRIVATE CURL::libcurl)
