version: 1
library: Abseil
namespaces: absl

types:
  - {name: [absl::AnyInvocable, absl::FunctionRef], kind: function}
  - {scope: absl, name: [flat_hash_map, node_hash_map, btree_map], kind: map}
  - {scope: absl, name: [flat_hash_set, node_hash_set, btree_set, InlinedVector], kind: container}
  - {name: absl::StatusOr, kind: optional}
  - {name: absl::Duration, kind: duration}
  - {name: absl::Time, kind: instant}

calls:
  - {scope: absl::Mutex, name: [lock, Lock, WriterLock, LockWhen*], role: lock}
  - {scope: absl::Mutex, name: [lock_shared, ReaderLock], role: lock, shared: true}
  - {scope: absl::Mutex, name: [try_lock*, TryLock], role: lock, blocks: false}
  - {scope: absl::Mutex, name: [unlock, unlock_shared, Unlock, ReaderUnlock, WriterUnlock], role: unlock}
  - {scope: absl::ReaderMutexLock, name: constructor, role: lock, value: arg0, shared: true}
  - scope: [absl::MutexLock, absl::WriterMutexLock, absl::ReleasableMutexLock]
    name: constructor
    role: lock
    value: arg0
  - scope: [absl::MutexLock, absl::ReaderMutexLock, absl::WriterMutexLock, absl::ReleasableMutexLock]
    name: destructor
    role: unlock
  - {name: absl::ReleasableMutexLock::Release, role: unlock}

  # Notify() takes a mutex, so no signal handler may call it.
  - {name: absl::Notification::Notify, role: lock}
  - {name: [absl::Notification::Notify, absl::BlockingCounter::DecrementCount], role: notify}
  - {name: absl::Notification::Notify, role: unlock}
  - {name: absl::CondVar::Signal, role: notify, transient: true, once: true}
  - {name: absl::CondVar::SignalAll, role: notify, transient: true}
  - {name: absl::CondVar::Wait, role: await, transient: true}
  - name: [absl::Notification::WaitForNotification, absl::BlockingCounter::Wait, absl::Mutex::Await]
    role: await
  - name: [absl::Notification::WaitForNotificationWith*, absl::CondVar::WaitWith*, absl::Mutex::AwaitWith*]
    role: await
    time: last

  - {name: absl::SleepFor, role: sleep, time: arg0}
  - {name: absl::Now, role: now}
  - {scope: absl, name: [InfiniteDuration, InfiniteFuture], role: forever}
  - {name: absl::Hours, role: make-duration, time: arg0, unit: hours}
  - {name: absl::Minutes, role: make-duration, time: arg0, unit: minutes}
  - {name: absl::Seconds, role: make-duration, time: arg0}
  - {name: absl::Milliseconds, role: make-duration, time: arg0, unit: milliseconds}
  - {name: absl::Microseconds, role: make-duration, time: arg0, unit: microseconds}
  - {scope: absl, name: [FromChrono, ToChronoTime], returns: {same: arg0}}
  - {name: absl::bind_front, role: bind}
  - {name: absl::log_internal::LogMessage::LogMessage, role: log}
