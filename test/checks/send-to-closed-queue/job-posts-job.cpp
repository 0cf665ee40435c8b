// RUN: %check_shutdown %s
//
// join() also waits for the jobs that jobs post.

#include <libraries.h>

static void crawl(asio::thread_pool &Jobs, int Depth) {
  if (Depth > 0)
    asio::post(Jobs, [&Jobs, Depth] { crawl(Jobs, Depth - 1); });
}

int main() {
  asio::thread_pool Jobs(2);
  crawl(Jobs, 5);
  Jobs.join();
}

// VERDICT: nothing to verify
