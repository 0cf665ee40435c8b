// Takes orders for exports over HTTP, and streams their progress.

#include "Exporter.h"
#include <csignal>
#include <httplib.h>
#include <latch>
#include <semaphore>

using namespace std::chrono_literals;
using httplib::Request;
using httplib::Response;

static void addRoutes(httplib::Server &Http, Exporter &Exports,
                      std::stop_token Leaving) {
  Http.Put("/exports", [&Exports](const Request &Order, Response &Reply) {
    Exports.order(Order.body);
    Reply.status = 202;
  });
  Http.Get("/progress", [&Exports, Leaving](const Request &, Response &Reply) {
    auto Stream = [&Exports, Leaving](size_t, httplib::DataSink &Sink) {
      while (!Leaving.stop_requested()) {
        const std::string Line = std::to_string(Exports.done()) + '\n';
        if (!Sink.write(Line.data(), Line.size()))
          return false;
        std::this_thread::sleep_for(200ms);
      }
      Sink.done();
      return true;
    };
    Reply.set_chunked_content_provider("text/plain", Stream);
  });
}

int main(int, char **Argv) {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGINT);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);

  Exporter Exports(Argv[2]);
  std::stop_source Leave;
  httplib::Server Http;
  addRoutes(Http, Exports, Leave.get_token());
  if (!Http.bind_to_port("127.0.0.1", std::atoi(Argv[1])))
    return 2;

  std::latch Drained(1);
  std::jthread Listener([&] {
    Http.listen_after_bind();
    Drained.count_down();
  });
  while (!Http.is_running())
    std::this_thread::yield();
  std::stop_callback StopAccepting(Leave.get_token(), [&] { Http.stop(); });

  int Signal = 0;
  sigwait(&Signals, &Signal);
  std::binary_semaphore Finished(0);
  std::jthread Watchdog([&] {
    if (!Finished.try_acquire_for(20s))
      std::_Exit(1);
  });
  Leave.request_stop();
  Drained.wait();
  Exports.finish();
  Finished.release();
}
