// RUN: %check_shutdown %s
//
// The destructor drains before any member dies.

#include "../Inputs/sigterm.h"

struct Names : grpc::Service {
  virtual grpc::Status Find(grpc::ServerContext *, const int *In,
                            std::string *Out) {
    *Out = All.at(*In);
    return grpc::Status::OK;
  }
  std::vector<std::string> All{"zero", "one"};
};

struct Front {
  void start(grpc::Service &Service) {
    Server = grpc::ServerBuilder().RegisterService(&Service).BuildAndStart();
  }
  void drain() {
    Server->Shutdown(std::chrono::system_clock::now() +
                     std::chrono::seconds(20));
  }
  ~Front() { drain(); }
  std::unique_ptr<grpc::Server> Server;
};

struct App {
  App() { Rpc.start(Service); }
  ~App() { Rpc.drain(); }
  Front Rpc;
  Names Service;
};

int main() {
  App A;
  awaitSigterm();
}

// VERDICT: verified
