add_layer(ShutdownRules Finding.cpp Fixes.cpp Judge.cpp Rule.cpp)
target_link_libraries(ShutdownRules PUBLIC ShutdownLifecycle)

# The code checks.
target_sources(ShutdownRules PRIVATE
  EndlessStream.cpp
  ExitBeforeDrain.cpp
  HardClose.cpp
  LongHandler.cpp
  MissingIdempotencyKey.cpp
  NonAtomicFlag.cpp
  PoolClosedBeforeDrain.cpp
  ReadyDuringDrain.cpp
  SendToClosedQueue.cpp
  UnboundedDrain.cpp
  UndrainedWorker.cpp
  UnhandledSigterm.cpp
  UnsafeSignalHandler.cpp)

# The manifest checks.
target_sources(ShutdownRules PRIVATE
  Budget.cpp Deployment.cpp MissingPrestop.cpp OverBudget.cpp PairByName.cpp
  Pairs.cpp ShortPrestop.cpp SignalNotDelivered.cpp StopSignals.cpp)
target_link_libraries(ShutdownRules PUBLIC ShutdownDeploy)

# These files are small, and the headers that they share are not.
set_target_properties(ShutdownRules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
