// RUN: %check_shutdown %s
// One producer is flushed, one is polled until empty, and the pool is joined.

#include "../Inputs/serve.h"

struct Topic {
  ~Topic() { Link->flush(5000); }
  std::unique_ptr<RdKafka::Producer> Link{RdKafka::Producer::create()};
};

int main() {
  Topic Orders;
  std::unique_ptr<RdKafka::Producer> Audit(RdKafka::Producer::create());
  asio::thread_pool Pool(2);
  httplib::Server Server;
  Server.Put("/order", [&](const httplib::Request &Req, httplib::Response &) {
    Audit->produce("audit", Req.path.data(), Req.path.size());
    asio::post(Pool, [&, Order = Req.body] {
      Orders.Link->produce("orders", Order.data(), Order.size());
    });
  });
  serveUntilSigterm(Server);
  Pool.join();
  while (Audit->outq_len() > 0)
    Audit->poll(100);
}

// VERDICT: verified
