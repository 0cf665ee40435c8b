// RUN: %check_shutdown %s
// The client is told "accepted", and the job dies with the process.

#include "../Inputs/serve.h"

static void transcode(const std::string &Clip) {
  std::this_thread::sleep_for(2s);
  std::puts(Clip.c_str());
}

int main() {
  httplib::Server Server;
  Server.Put("/clip", [](const httplib::Request &Req, httplib::Response &Res) {
    std::thread(transcode, Req.body).detach();
    // CHECK-NOTES: :[[@LINE-1]]:5: warning: nothing waits for this thread, so the work that it has accepted is lost at exit; join it, or count such work and wait for zero [shutdown-undrained-worker]
    // CHECK-NOTES: :[[@LINE-3]]:10: note: the handler is registered here
    // CHECK-NOTES: sigterm.h:{{[0-9:]+}}: note: SIGTERM arrives here
    // CHECK-NOTES: :[[@LINE+4]]:1: note: the process ends here
    Res.status = 202;
  });
  serveUntilSigterm(Server);
}
