// RUN: %check_shutdown %s
//
// The sender tests a flag under the lock that the closer holds to set it.

#include "../Inputs/sigterm.h"

class Mailer {
public:
  bool send() {
    std::lock_guard<std::mutex> Lock(Mutex);
    if (!Accepting)
      return false;
    asio::post(Jobs, [] { std::puts("mail sent"); });
    return true;
  }
  void finish() {
    {
      std::lock_guard<std::mutex> Lock(Mutex);
      Accepting = false;
    }
    Jobs.join();
  }

private:
  std::mutex Mutex;
  bool Accepting = true;
  asio::thread_pool Jobs{2};
};

int main() {
  Mailer Mail;
  httplib::Server Server;
  Server.Put("/", [&](const httplib::Request &, httplib::Response &Out) {
    if (!Mail.send())
      Out.status = 503;
  });
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Mail.finish();
  Server.stop();
  Listener.join();
}

// VERDICT: verified
