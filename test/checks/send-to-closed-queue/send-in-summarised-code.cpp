// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The send is unfolded for only the first of very many handlers. Those are over
// by the close, which says nothing of another server's.

#include "../Inputs/jobs.h"
#include "../Inputs/serve.h"

#define TEN(X) X X X X X X X X X X

#define ROUTE(Server)                                                          \
  Server.Get("/", [](const httplib::Request &, httplib::Response &) { put(); });

int main() {
  httplib::Server Shop;
  httplib::Server Admin;
  TEN(TEN(ROUTE(Shop) ROUTE(Shop) ROUTE(Shop)))
  ROUTE(Admin)
  std::thread Worker(work);
  std::thread ShopListener([&] { Shop.listen("127.0.0.1", 8080); });
  std::thread AdminListener([&] { Admin.listen("127.0.0.1", 8081); });
  awaitSigterm();
  Shop.stop();
  Admin.stop();
  ShopListener.join();
#ifdef REPAIRED
  AdminListener.join();
  finish(Worker);
#else
  finish(Worker);
  AdminListener.join();
#endif
}

// VERDICT-FAULTY: unverified: limit
// VERDICT: verified
