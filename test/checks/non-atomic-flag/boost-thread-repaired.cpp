// RUN: %check_shutdown %s
//
// Both sides hold a Boost mutex.

#include <boost/thread/thread.hpp>
#include <libraries.h>

struct Pump {
  void operator()() {
    for (;;) {
      boost::mutex::scoped_lock Lock(Mutex);
      if (Finished)
        return;
    }
  }
  boost::mutex Mutex;
  bool Finished = false;
};

int main() {
  Pump P;
  boost::thread Thread(boost::ref(P));
  std::getchar();
  {
    boost::lock_guard<boost::mutex> Lock(P.Mutex);
    P.Finished = true;
  }
  Thread.join();
}

// VERDICT: nothing to verify
