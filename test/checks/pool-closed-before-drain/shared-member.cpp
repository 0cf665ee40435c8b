// RUN: %check_shutdown %s
//
// The service keeps its own share of what main lets go.

#include "../Inputs/sigterm.h"

struct Stock : grpc::Service {
  explicit Stock(std::shared_ptr<pqxx::connection> Link)
      : Link(std::move(Link)) {}
  virtual grpc::Status Count(grpc::ServerContext *, const int *, int *Out) {
    *Out = pqxx::work(*Link).exec("SELECT 1").size();
    return grpc::Status::OK;
  }
  std::shared_ptr<pqxx::connection> Link;
};

int main() {
  auto Link = std::make_shared<pqxx::connection>("dbname=shop");
  Stock Service(Link);
  auto Server = grpc::ServerBuilder().RegisterService(&Service).BuildAndStart();
  awaitSigterm();
  Link.reset();
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
}

// VERDICT: verified
