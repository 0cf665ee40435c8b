// RUN: %check_shutdown %s
// The server stops calling a provider that returns, however long it runs.

#include "../Inputs/serve.h"

int main() {
  httplib::Server Server;
  Server.Get("/ticks", [](const httplib::Request &, httplib::Response &Res) {
    Res.set_chunked_content_provider("text/event-stream",
                                     [](size_t, httplib::DataSink &Sink) {
                                       std::this_thread::sleep_for(1s);
                                       return Sink.write("data: 1\n\n", 9);
                                     });
  });
  serveUntilSigterm(Server);
}

// VERDICT: verified
