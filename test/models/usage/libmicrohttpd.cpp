// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <microhttpd.h>
#include <unistd.h>

static MHD_Result answer(void *, MHD_Connection *Connection, const char *,
                         const char *, const char *, const char *, size_t *,
                         void **) {
  MHD_Response *Response =
      MHD_create_response_from_buffer(0, nullptr, MHD_RESPMEM_PERSISTENT);
  MHD_Result Result = MHD_queue_response(Connection, MHD_HTTP_OK, Response);
  MHD_destroy_response(Response);
  return Result;
}

int main() {
  Termination Signals;
  MHD_Daemon *Daemon =
      MHD_start_daemon(MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_ITC, 8080,
                       nullptr, nullptr, &answer, nullptr, MHD_OPTION_END);
  if (!Daemon)
    return 1;
  Signals.wait();
  MHD_quiesce_daemon(Daemon);
#ifdef REPAIRED
  for (int Tries = 0; Tries < 200; ++Tries) {
    if (MHD_get_daemon_info(Daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)
            ->num_connections == 0)
      break;
    usleep(100'000);
  }
#endif
  MHD_stop_daemon(Daemon);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}MHD_DAEMON_INFO_CURRENT_CONNECTIONS{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
