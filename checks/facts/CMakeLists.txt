add_layer(ShutdownFacts
  FunctionBuilder.cpp
  LowerCall.cpp
  LowerCoroutine.cpp
  LowerExpression.cpp
  LowerObject.cpp
  LowerStatement.cpp
  LowerVocabulary.cpp
  Names.cpp
  Print.cpp
  SigtermFix.cpp
  TripCount.cpp
  Types.cpp
  UnitBuilder.cpp
  Variables.cpp
  Walks.cpp)
target_link_libraries(ShutdownFacts PUBLIC ShutdownModels)
# Clang's AST headers cost far more than these files do, so parse them once.
set_target_properties(ShutdownFacts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
