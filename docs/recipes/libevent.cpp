// libevent. An idle connection keeps the loop from running dry, and breaking it
// cuts even a response that was already "sent". This removes the listener, and
// breaks the loop once every response has been written.
//
// One thread runs the loop, and only that one calls evhttp.
//
//   c++ libevent.cpp -std=c++17 -levent -levent_pthreads

#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/thread.h>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

// The loop's state.
static event_base *Loop;
static evhttp *Server;
static evhttp_bound_socket *Listener;
static bool Stopping;
static std::chrono::steady_clock::time_point End;
static int WithWorkers;
static std::set<evhttp_connection *> Writing;

// What the loop shares with the workers.
static std::mutex Mutex;
static std::condition_variable Changed;
static std::deque<evhttp_request *> Queue;
static bool Closed;

static void onWritten(evhttp_request *Request, void *) {
  Writing.erase(evhttp_request_get_connection(Request));
}

static void onClosed(evhttp_connection *Connection, void *) {
  Writing.erase(Connection);
}

static void onWorkDone(evutil_socket_t, short, void *Argument) {
  auto *Request = static_cast<evhttp_request *>(Argument);
  --WithWorkers;
  // There is no connection if the client has left.
  if (evhttp_connection *Connection = evhttp_request_get_connection(Request)) {
    Writing.insert(Connection);
    evhttp_request_set_on_complete_cb(Request, onWritten, nullptr);
    evhttp_connection_set_closecb(Connection, onClosed, nullptr);
  }
  if (Stopping)
    evhttp_add_header(evhttp_request_get_output_headers(Request), "Connection",
                      "close");
  evbuffer_add_printf(evhttp_request_get_output_buffer(Request), "done\n");
  evhttp_send_reply(Request, HTTP_OK, "OK", nullptr);
}

static void runWorker() {
  while (true) {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [] { return Closed || !Queue.empty(); });
    if (Queue.empty())
      return;
    evhttp_request *Request = Queue.front();
    Queue.pop_front();
    Lock.unlock();
    work();
    event_base_once(Loop, -1, EV_TIMEOUT, onWorkDone, Request, nullptr);
  }
}

static void onRequest(evhttp_request *Request, void *) {
  ++WithWorkers;
  std::lock_guard Lock(Mutex);
  Queue.push_back(Request);
  Changed.notify_one();
}

static void breakWhenDrained(evutil_socket_t, short, void *) {
  if (WithWorkers == 0 && Writing.empty())
    event_base_loopbreak(Loop);
  else if (std::chrono::steady_clock::now() >= End)
    std::_Exit(1);
}

static void onSignal(evutil_socket_t, short, void *Timer) {
  if (Stopping)
    return;
  Stopping = true;
  End = std::chrono::steady_clock::now() + Deadline;
  evhttp_del_accept_socket(Server, Listener);
  // By the first tick, the loop has read the connections that it just accepted.
  const timeval Tick{0, 100000};
  event_add(static_cast<event *>(Timer), &Tick);
}

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  // Otherwise a write to a client that has left ends the process.
  std::signal(SIGPIPE, SIG_IGN);
  evthread_use_pthreads();
  Loop = event_base_new();
  Server = evhttp_new(Loop);
  evhttp_set_gencb(Server, onRequest, nullptr);
  Listener = evhttp_bind_socket_with_handle(Server, Host, std::atoi(Port));
  if (!Listener)
    return 1;

  event *Timer = event_new(Loop, -1, EV_PERSIST, breakWhenDrained, nullptr);
  event *Terminate = evsignal_new(Loop, SIGTERM, onSignal, Timer);
  event *Interrupt = evsignal_new(Loop, SIGINT, onSignal, Timer);
  event_add(Terminate, nullptr);
  event_add(Interrupt, nullptr);

  std::vector<std::thread> Workers;
  for (int I = 0; I < 4; ++I)
    Workers.emplace_back(runWorker);
  event_base_dispatch(Loop);

  {
    std::lock_guard Lock(Mutex);
    Closed = true;
  }
  Changed.notify_all();
  for (std::thread &Worker : Workers)
    Worker.join();
  // This closes the idle connections.
  evhttp_free(Server);
  for (event *Event : {Timer, Terminate, Interrupt})
    event_free(Event);
  event_base_free(Loop);
}
