// Asio's run() returns only when nothing is pending. To close the acceptor is
// too little while there is a work guard, a timer or an idle connection. Each
// run leaves out the step that its argument names.
//
// DEFINE: %{run} = %alone 'said=accepted settled sigterm stuck' %t.exe
// RUN: %compile %s -o %t.exe
// RUN: %{run} nothing | FileCheck %s --check-prefix=ENDS
// RUN: %{run} acceptor | FileCheck %s --check-prefix=STUCK
// RUN: %{run} guard | FileCheck %s --check-prefix=STUCK
// RUN: %{run} timer | FileCheck %s --check-prefix=STUCK
// RUN: %{run} connection | FileCheck %s --check-prefix=STUCK

// ENDS: stopping
// ENDS-NEXT: status 0
// STUCK: stopping
// STUCK-NEXT: stuck with 1 threads

#include "Inputs/Proof.h"
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

using asio::ip::tcp;

int main(int, char **Argv) {
  const std::string Forgotten = Argv[1];
  const auto Ignore = [](auto &&...) {};
  asio::io_context Loop;
  auto Guard = asio::make_work_guard(Loop);
  asio::steady_timer Timer(Loop, std::chrono::hours(1));
  Timer.async_wait(Ignore);

  tcp::acceptor Acceptor(Loop,
                         {asio::ip::address_v4::loopback(), portOfTest()});
  tcp::socket Client(Loop);
  Client.connect(Acceptor.local_endpoint());
  tcp::socket Idle = Acceptor.accept();
  Idle.async_wait(tcp::socket::wait_read, Ignore);
  Acceptor.async_accept(Ignore);

  asio::signal_set Signals(Loop, SIGTERM);
  Signals.async_wait([&](asio::error_code, int) {
    say("stopping");
    if (Forgotten != "acceptor")
      Acceptor.close();
    if (Forgotten != "guard")
      Guard.reset();
    if (Forgotten != "timer")
      Timer.cancel();
    if (Forgotten != "connection")
      Idle.close();
  });
  say("accepted");
  Loop.run();
}
