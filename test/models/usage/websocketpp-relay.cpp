// RUN: %faulty
// RUN: %repaired
//
// A client's handlers run until its own loop ends, not until the server's does.

#include <boost/asio/signal_set.hpp>
#include <thread>
#include <websocketpp/client.hpp>
#include <websocketpp/config/asio_no_tls.hpp>
#include <websocketpp/config/asio_no_tls_client.hpp>
#include <websocketpp/server.hpp>

int main() {
  auto Prices = std::make_unique<std::vector<int>>();
  websocketpp::client<websocketpp::config::asio_client> Feed;
  Feed.init_asio();
  Feed.set_pong_handler(
      [&](websocketpp::connection_hdl, std::string) { Prices->push_back(1); });
  std::thread Reader([&] { Feed.run(); });

  websocketpp::server<websocketpp::config::asio> Server;
  Server.init_asio();
  boost::asio::signal_set Signals(Server.get_io_service(), SIGTERM);
  Signals.async_wait(
      [&](boost::system::error_code, int) { Server.stop_listening(); });
  Server.listen(8080);
  Server.start_accept();
  Server.run();
#ifndef REPAIRED
  Prices.reset();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}[shutdown-pool-closed-before-drain]
#endif
  Feed.stop();
  Reader.join();
}

// VERDICT: verified
