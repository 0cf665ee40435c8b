// The standard spellings that Abseil 20260526 gives to a mutex's methods.
namespace absl {
struct Mutex {
  void lock();
  bool try_lock();
  void unlock();
  void lock_shared();
  void unlock_shared();
};
} // namespace absl
