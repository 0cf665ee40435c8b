// RUN: %check_shutdown %s
//
// The group is joined first.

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
  Group.join_all();
  Pool.shutdown();
}

// VERDICT: holds
