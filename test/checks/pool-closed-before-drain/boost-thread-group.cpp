// RUN: %check_shutdown %s
//
// The pool closes before a group of Boost threads is joined.

#include "../Inputs/sigterm-flag.h"
#include <boost/thread/thread.hpp>

static void sweep(Poco::Data::SessionPool *Pool) {
  for (int I = 0; I < 1000; ++I)
    Pool->get() << "VACUUM";
}

int main() {
  Poco::Data::SessionPool Pool("SQLite", "shop.db");
  boost::thread_group Group;
  Group.create_thread(boost::bind(sweep, &Pool));
  awaitSigterm();
  Pool.shutdown();
  // CHECK-MESSAGES: :[[@LINE-1]]:8: warning: 'Pool' is closed while a thread can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  Group.join_all();
}
