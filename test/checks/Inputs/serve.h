// A correct way to serve and to stop, for the tests that are about something
// else. Include it in quotes: it is the program's own code, not a library.
#pragma once

#include "sigterm.h"
#include <clients.h>

using namespace std::chrono_literals;

inline void serveUntilSigterm(httplib::Server &Server) {
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  awaitSigterm();
  Server.stop();
  Listener.join();
}

inline std::unique_ptr<grpc::Server> startServer(grpc::Service &Service) {
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:8080", grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  return Builder.BuildAndStart();
}

template <class Handler>
struct FactoryOf : Poco::Net::HTTPRequestHandlerFactory {
  Poco::Net::HTTPRequestHandler *
  createRequestHandler(const Poco::Net::HTTPServerRequest &) override {
    return new Handler;
  }
};
