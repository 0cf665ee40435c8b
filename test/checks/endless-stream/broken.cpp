// RUN: %check_shutdown %s --broken
// The condition that does not compile may be the one that ends the loop.

#include "../Inputs/serve.h"

struct Prices : grpc::Service {
  grpc::Status Watch(grpc::ServerContext *Call, const int *,
                     grpc::ServerWriter<int> *Out) {
    while (true) {
      if (Call->IsCanceled())
        return grpc::Status::CANCELLED;
      Out->Write(42);
    }
  }
};

int main() {
  Prices Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: verified
