// RUN: %check_shutdown %s
//
// A home-made pool closes each of its connections in a loop.

#include "../Inputs/sigterm.h"

class Connections {
public:
  Connections() {
    for (int I = 0; I < 4; ++I)
      All.push_back(std::make_shared<pqxx::connection>("dbname=shop"));
  }
  std::shared_ptr<pqxx::connection> next() { return All[Turn++ % All.size()]; }
  void closeAll() {
    for (auto &Link : All)
      Link->close();
    // CHECK-MESSAGES: :[[@LINE-1]]:13: warning: 'All' is closed while a request handler can still use it; {{.*}} [shutdown-pool-closed-before-drain]
  }

private:
  std::vector<std::shared_ptr<pqxx::connection>> All;
  std::atomic<unsigned> Turn{0};
};

struct Stock : grpc::Service {
  explicit Stock(Connections *Pool) : Pool(Pool) {}
  virtual grpc::Status Count(grpc::ServerContext *, const int *, int *Out) {
    pqxx::work Work(*Pool->next());
    *Out = Work.exec("SELECT 1").size();
    return grpc::Status::OK;
  }
  Connections *Pool;
};

int main() {
  Connections Pool;
  Stock Service(&Pool);
  auto Server = grpc::ServerBuilder().RegisterService(&Service).BuildAndStart();
  awaitSigterm();
  Pool.closeAll();
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(20));
}
