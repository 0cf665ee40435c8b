// RUN: %dump=objects | FileCheck %s --implicit-check-not=Saved.Saved
//
// What each place may hold, and which tasks can touch it.

#include "../checks/Inputs/sockets.h"

struct Pool {};
struct Wrapper {
  Pool *Inner = new Pool;
};

struct State {
  int Round = 1;
};
struct Session : State {
  void save() { Saved = *this; }
  State Saved;
};
struct Middle : Session {};
struct Leaf : Middle {};

static Pool *identity(Pool *Given) { return Given; }
void vendorKeep(int *);

int main() {
  // Two calls of one constructor make two objects.
  // CHECK-DAG: object First.Inner = {&Pool@9}
  // CHECK-DAG: object Second.Inner shared = {&Pool@9}
  Wrapper First;
  Wrapper Second;
  std::thread([&] { identity(Second.Inner); }).join();

  // A connection is an object, and derives from its listener.
  // CHECK-DAG: object descriptor@[[@LINE+1]] from descriptor@
  int Client = accept(openListener(), nullptr, nullptr);

  // A poller hands back what it was given.
  // CHECK-DAG: object Ready.data.ptr = {&First}
  epoll_event Wanted;
  epoll_event Ready;
  Wanted.data.ptr = &First;
  int Poller = epoll_create1(0);
  epoll_ctl(Poller, EPOLL_CTL_ADD, Client, &Wanted);
  epoll_wait(Poller, &Ready, 1, -1);

  // A copy of a base class takes only the base's fields.
  // CHECK-DAG: object Two.Saved.Round = {1}
  Leaf One, Two;
  One.save();
  Two.Saved = One;

  // A library can change what it is given, and nothing else.
  // CHECK-DAG: object Given escaped = {1, ?}
  // CHECK-DAG: object Kept = {2}
  int Given = 1;
  int Kept = 2;
  vendorKeep(&Given);
  return Kept;
}
