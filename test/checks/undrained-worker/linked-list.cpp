// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The queue is a list of nodes, and its head is the cursor.

#include "../Inputs/serve.h"

struct Node {
  std::string Line;
  Node *Next;
};

static std::mutex Mutex;
static std::condition_variable Changed;
static Node *Head = nullptr;
static bool Stop = false;

static void work() {
  std::unique_lock<std::mutex> Lock(Mutex);
  for (;;) {
    Changed.wait(Lock, [] { return Stop || Head; });
#ifdef REPAIRED
    if (!Head)
#else
    if (Stop)
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-undrained-worker]
#endif
      return;
    Node *Taken = Head;
    Head = Taken->Next;
    std::puts(Taken->Line.c_str());
  }
}

int main() {
  std::thread Worker(work);
  httplib::Server Server;
  Server.Put("/", [](const httplib::Request &Request, httplib::Response &) {
    std::lock_guard<std::mutex> Lock(Mutex);
    Head = new Node{Request.body, Head};
    Changed.notify_one();
  });
  serveUntilSigterm(Server);
  {
    std::lock_guard<std::mutex> Lock(Mutex);
    Stop = true;
  }
  Changed.notify_all();
  Worker.join();
}

// VERDICT: verified
