// A server library, and the wait for SIGTERM, for the programs of these tests.

#ifndef SERVICE_H
#define SERVICE_H

#include <chrono>
#include <csignal>
#include <thread>

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class Server {
public:
  Server() {
    route([] {});
  }
  void route([[clang::annotate("shutdown::request")]] void (*Handler)());
  [[clang::annotate("shutdown::start")]] void start();
  [[clang::annotate("shutdown::set-readiness")]] void leaveRotation();
  [[clang::annotate("shutdown::in-flight")]] int inFlight();
  [[clang::annotate("shutdown::serve")]] void run();
  [[clang::annotate("shutdown::cut")]] void abort();
  [[clang::annotate("shutdown::drain")]] void
  drain([[clang::annotate("shutdown::time")]] int Seconds);
  [[clang::annotate("shutdown::drain")]] void
  drainUntil([[clang::annotate("shutdown::time")]] Clock::time_point Deadline);
};

class [[clang::annotate("shutdown::client")]] Database {
public:
  void write();
  [[clang::annotate("shutdown::close")]] void close();
};

inline sigset_t blockSigterm() {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  return Signals;
}

inline void awaitSigterm() {
  sigset_t Signals = blockSigterm();
  int Signal = 0;
  sigwait(&Signals, &Signal);
}

#endif // SERVICE_H
