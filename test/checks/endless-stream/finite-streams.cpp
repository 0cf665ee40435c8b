// RUN: %check_shutdown %s
// These end by themselves: with the rows, a count, a file, or the clock.

#include "../Inputs/serve.h"

struct Export : grpc::Service {
  grpc::Status List(grpc::ServerContext *, const int *,
                    grpc::ServerWriter<int> *Out) {
    for (int Row : Rows)
      Out->Write(Row);
    return grpc::Status::OK;
  }
  grpc::Status Count(grpc::ServerContext *, const int *Limit,
                     grpc::ServerWriter<int> *Out) {
    for (int Number = 0; Number < *Limit; ++Number)
      Out->Write(Number);
    return grpc::Status::OK;
  }
  grpc::Status Download(grpc::ServerContext *, const int *,
                        grpc::ServerWriter<int> *Out) {
    while (true) {
      int Byte = std::fgetc(stdin);
      if (Byte == EOF)
        return grpc::Status::OK;
      Out->Write(Byte);
    }
  }
  grpc::Status Sample(grpc::ServerContext *, const int *,
                      grpc::ServerWriter<int> *Out) {
    auto End = std::chrono::steady_clock::now() + 5s;
    while (std::chrono::steady_clock::now() < End)
      Out->Write(1);
    return grpc::Status::OK;
  }
  std::vector<int> Rows{1, 2, 3};
};

int main() {
  Export Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}

// VERDICT: verified
