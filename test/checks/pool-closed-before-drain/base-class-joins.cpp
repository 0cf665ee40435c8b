// RUN: %check_shutdown %s
//
// The base class joins the thread after the derived class's members are gone.

#include "../Inputs/sigterm.h"

class Periodic {
public:
  virtual ~Periodic() {
    Quit = true;
    Thread.join();
  }
  void start() {
    Thread = std::thread([this] {
      while (!Quit)
        tick();
    });
  }

private:
  virtual void tick() = 0;
  std::atomic<bool> Quit{false};
  std::thread Thread;
};

class Sweeper : public Periodic {
  void tick() override { pqxx::work(Link).exec("VACUUM"); }
  pqxx::connection Link{"dbname=shop"};
  // CHECK-MESSAGES: :[[@LINE-1]]:20: warning: 'Link' is destroyed while a thread can still use it; {{.*}} [shutdown-pool-closed-before-drain]
};

int main() {
  Sweeper Job;
  Job.start();
  awaitSigterm();
}
