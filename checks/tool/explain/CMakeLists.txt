add_layer(ShutdownExplain Explain.cpp Json.cpp Story.cpp Svg.cpp Text.cpp)
target_link_libraries(ShutdownExplain PUBLIC ShutdownRules)
