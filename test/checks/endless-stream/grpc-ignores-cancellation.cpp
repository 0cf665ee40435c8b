// RUN: %check_shutdown %s
// The deadline cancels the call, but the loop never looks.

#include "../Inputs/serve.h"

struct Prices : grpc::Service {
  grpc::Status Watch(grpc::ServerContext *, const int *,
                     grpc::ServerWriter<int> *Out) {
    while (true) {
      Out->Write(42);
      // CHECK-NOTES: :[[@LINE-1]]:12: warning: this stream's loop cannot notice the shutdown, so it holds the drain for as long as its client stays; end it when the call is cancelled, or on a shutdown flag [shutdown-endless-stream]
      // CHECK-NOTES: :[[@LINE-5]]:16: note: the library calls this handler
      // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
      // CHECK-NOTES: :[[@LINE+10]]:11: note: this waits for the stream to end
      std::this_thread::sleep_for(1s);
    }
  }
};

int main() {
  Prices Service;
  auto Server = startServer(Service);
  awaitSigterm();
  Server->Shutdown(std::chrono::system_clock::now() + 20s);
}
