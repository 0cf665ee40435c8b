add_layer(ShutdownRules Dump.cpp Finding.cpp Fixes.cpp Judge.cpp Obligations.cpp
  Rule.cpp)
target_link_libraries(ShutdownRules PUBLIC ShutdownLifecycle)

# The code checks.
target_sources(ShutdownRules PRIVATE
  BlockedWait.cpp
  Deadlock.cpp
  EndlessStream.cpp
  ExitBeforeDrain.cpp
  HardClose.cpp
  LongHandler.cpp
  LostWakeup.cpp
  MissingIdempotencyKey.cpp
  NonAtomicFlag.cpp
  PoolClosedBeforeDrain.cpp
  ReadyDuringDrain.cpp
  SendToClosedQueue.cpp
  SignalMask.cpp
  UnboundedDrain.cpp
  UndrainedWorker.cpp
  UnhandledSigterm.cpp
  UnjoinedThread.cpp
  UnsafeSignalHandler.cpp)

# The manifest checks.
target_sources(ShutdownRules PRIVATE
  Budget.cpp Deployment.cpp MissingPrestop.cpp OverBudget.cpp PairByName.cpp
  Pairs.cpp ShortPrestop.cpp SignalNotDelivered.cpp StopSignals.cpp)
target_link_libraries(ShutdownRules PUBLIC ShutdownDeploy)
