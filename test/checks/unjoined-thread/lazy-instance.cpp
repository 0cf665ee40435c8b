// RUN: %check_shutdown %s
//
// Whoever asks for it first, there is one instance, and it ends at exit.

#include "../Inputs/serve.h"

struct Log {
  static std::shared_ptr<Log> get() {
    if (!Instance)
      Instance = std::shared_ptr<Log>(new Log);
    return Instance;
  }
  static inline std::shared_ptr<Log> Instance;
  std::thread Writer{[] {}};
  // CHECK-MESSAGES: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-unjoined-thread]
};

int main() {
  Log::get();
  Log::get();
  awaitSigterm();
}
