// RUN: %check_shutdown %s
//
// The pools are joined in the order in which work flows.

#include <libraries.h>

int main() {
  asio::thread_pool Resize(2), Upload(2);
  asio::post(Resize,
             [&] { asio::post(Upload, [] { std::puts("uploaded"); }); });
  Resize.join();
  Upload.join();
}

// VERDICT: nothing to verify
