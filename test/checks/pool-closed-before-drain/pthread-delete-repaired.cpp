// RUN: %check_shutdown %s
//
// The context is deleted after the join.

#include "../Inputs/sigterm-flag.h"

struct Context {
  pqxx::connection *Link;
  std::atomic<bool> Quit;
};

static void *poll(void *Argument) {
  Context *C = static_cast<Context *>(Argument);
  while (!C->Quit) {
    pqxx::work Work(*C->Link);
    Work.exec("SELECT 1");
  }
  return nullptr;
}

int main() {
  Context C{new pqxx::connection("dbname=shop"), {false}};
  pthread_t Thread;
  pthread_create(&Thread, nullptr, poll, &C);
  awaitSigterm();
  C.Quit = true;
  pthread_join(Thread, nullptr);
  delete C.Link;
}

// VERDICT: holds
