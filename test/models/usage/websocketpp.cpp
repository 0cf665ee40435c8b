// RUN: %faulty
// RUN: %repaired

#include <boost/asio/signal_set.hpp>
#include <set>
#include <websocketpp/config/asio_no_tls.hpp>
#include <websocketpp/server.hpp>

using websocketpp::connection_hdl;

int main() {
  std::set<connection_hdl, std::owner_less<connection_hdl>> Peers;
  websocketpp::server<websocketpp::config::asio> Server;
  Server.init_asio();
  Server.set_open_handler([&](connection_hdl Peer) { Peers.insert(Peer); });
  Server.set_close_handler([&](connection_hdl Peer) { Peers.erase(Peer); });
  boost::asio::signal_set Signals(Server.get_io_service(), SIGINT, SIGTERM);
  Signals.async_wait([&](boost::system::error_code, int) {
#ifdef REPAIRED
    Server.stop_listening();
    for (const connection_hdl &Peer : Peers)
      Server.close(Peer, websocketpp::close::status::going_away, "");
#else
    Server.stop();
// CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}stop_listening(){{.*}}[shutdown-hard-close]
#endif
  });
  Server.listen(8080);
  Server.start_accept();
  Server.run();
}

// VERDICT: verified
