// RUN: %check_shutdown %s --broken
//
// The statement that does not compile may be the producer's join.

#include <libraries.h>

int main() {
  asio::thread_pool Jobs(1);
  std::thread Producer([&] { asio::post(Jobs, [] {}); });
  joinWithin(Producer, 5s);
  Jobs.join();
  if (Producer.joinable())
    Producer.join();
}

// VERDICT: nothing to verify
