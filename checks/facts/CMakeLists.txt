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
