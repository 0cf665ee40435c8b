// RUN: %check_shutdown %s
// Under a deadline it is enough to watch the call, in any of three ways.

#include "../Inputs/serve.h"

struct Prices : grpc::Service {
  grpc::Status Watch(grpc::ServerContext *Call, const int *,
                     grpc::ServerWriter<int> *Out) {
    while (!Call->IsCancelled())
      Out->Write(42);
    return grpc::Status::CANCELLED;
  }
  grpc::Status Tail(grpc::ServerContext *, const int *,
                    grpc::ServerWriter<int> *Out) {
    for (bool Open = true; Open; std::this_thread::sleep_for(1s))
      Open = Out->Write(42);
    return grpc::Status::OK;
  }
  grpc::Status Echo(grpc::ServerContext *,
                    grpc::ServerReaderWriter<int, int> *Peer) {
    for (int Message; Peer->Read(&Message);)
      Peer->Write(Message);
    return grpc::Status::OK;
  }
};

int main() {
  Prices Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: verified
