// This takes the place of the library's condition_variable::wait, and holds a
// thread at the gate between the test of its predicate and its wait.

#include "Proof.h"
#include <condition_variable>

void std::condition_variable::wait(unique_lock<mutex> &Lock) {
  waitAtGate();
  pthread_cond_wait(native_handle(), Lock.mutex()->native_handle());
}
