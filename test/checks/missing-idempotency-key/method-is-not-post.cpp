// RUN: %check_shutdown %s
// The write is on the side of the test that a POST never takes.

#include "../Inputs/serve.h"

static Poco::Data::SessionPool Sessions("SQLite", "shop.db");

struct Profile : Poco::Net::HTTPRequestHandler {
  void handleRequest(Poco::Net::HTTPServerRequest &Req,
                     Poco::Net::HTTPServerResponse &Res) override {
    if (Req.getMethod() == "POST")
      Res.setStatus(405);
    else if (Req.getMethod() == "PUT")
      Sessions.get() << "UPDATE profile SET name = 'a'";
  }
};

int main() {
  Poco::Net::HTTPServer Server(new FactoryOf<Profile>, 8080);
  Server.start();
  awaitSigterm();
  Server.stopAll(false);
}

// VERDICT: verified
