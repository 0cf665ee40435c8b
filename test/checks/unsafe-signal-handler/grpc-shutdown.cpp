// RUN: %check_shutdown %s
// One finding for the handler, at its worst call: the stop, not the log line.

#include <clients.h>

using namespace std::chrono_literals;

static std::unique_ptr<grpc::Server> Server;

static void stopServing() {
  std::puts("stopping");
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
  // CHECK-NOTES: :[[@LINE-1]]:11: warning: a signal handler stops a server here, which can deadlock the thread that it interrupts; only set a flag in the handler, or use sigwait [shutdown-unsafe-signal-handler]
  // CHECK-NOTES: :[[@LINE+9]]:3: note: the handler is registered here
  // CHECK-NOTES: :[[@LINE+3]]:29: note: 'stopServing' is called here
}

static void onSignal(int) { stopServing(); }

int main() {
  Server = grpc::ServerBuilder().BuildAndStart();
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
  Server->Wait();
}
