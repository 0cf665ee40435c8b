// libuv. uv_stop() cuts every response. uv_run() returns by itself once no
// handle is active, so this closes the listener and the idle connections. It
// speaks just enough HTTP to be drilled: requests have no body.
//
// One thread runs the loop, and only that one touches the connections.
//
//   c++ libuv.cpp -std=c++17 -luv

#include <csignal>
#include <cstdlib>
#include <set>
#include <string>
#include <thread>
#include <uv.h>

using namespace std::chrono_literals;

constexpr auto Deadline = 20s;

/// Stands in for the work of a request.
static void work() { std::this_thread::sleep_for(500ms); }

struct Connection {
  uv_stream_t *stream() { return reinterpret_cast<uv_stream_t *>(&Socket); }

  uv_tcp_t Socket;
  uv_work_t Work;
  uv_write_t Write;
  char Buffer[4096];
  std::string Input, Reply;
  bool KeepAlive = true;
};

static uv_tcp_t Listener;
static uv_timer_t Watchdog;
static std::set<Connection *> Reading;
static bool Stopping;

static void serve(Connection *C);

static void hangUp(Connection *C) {
  Reading.erase(C);
  uv_close(reinterpret_cast<uv_handle_t *>(&C->Socket), [](uv_handle_t *Done) {
    delete static_cast<Connection *>(Done->data);
  });
}

/// A request that has begun to arrive is never cut.
static void hangUpIfIdle(Connection *C) {
  uv_os_fd_t Socket = -1;
  uv_fileno(reinterpret_cast<uv_handle_t *>(&C->Socket), &Socket);
  if (C->Input.empty() && recv(Socket, C->Buffer, 1, MSG_PEEK) <= 0)
    hangUp(C);
}

static void onWritten(uv_write_t *Write, int Status) {
  auto *C = static_cast<Connection *>(Write->data);
  if (Status == 0 && C->KeepAlive)
    serve(C);
  else
    hangUp(C);
}

static void onWorkDone(uv_work_t *Work, int) {
  auto *C = static_cast<Connection *>(Work->data);
  C->KeepAlive = !Stopping;
  C->Reply = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n";
  C->Reply += C->KeepAlive ? "\r\ndone\n" : "Connection: close\r\n\r\ndone\n";
  const uv_buf_t Text = uv_buf_init(C->Reply.data(), C->Reply.size());
  if (uv_write(&C->Write, C->stream(), &Text, 1, onWritten) != 0)
    hangUp(C);
}

static void lendBuffer(uv_handle_t *Socket, size_t, uv_buf_t *Room) {
  auto *C = static_cast<Connection *>(Socket->data);
  *Room = uv_buf_init(C->Buffer, sizeof C->Buffer);
}

static void onRead(uv_stream_t *Socket, ssize_t Size, const uv_buf_t *) {
  auto *C = static_cast<Connection *>(Socket->data);
  if (Size < 0 || C->Input.size() > 8192)
    return hangUp(C);
  C->Input.append(C->Buffer, Size);
  uv_read_stop(Socket);
  Reading.erase(C);
  serve(C);
}

static void serve(Connection *C) {
  const size_t End = C->Input.find("\r\n\r\n");
  if (End != std::string::npos) {
    C->Input.erase(0, End + 4);
    uv_queue_work(
        uv_default_loop(), &C->Work, [](uv_work_t *) { work(); }, onWorkDone);
    return;
  }
  Reading.insert(C);
  uv_read_start(C->stream(), lendBuffer, onRead);
  if (Stopping)
    hangUpIfIdle(C);
}

static void onConnection(uv_stream_t *Server, int Status) {
  if (Status != 0)
    return;
  auto *C = new Connection;
  uv_tcp_init(uv_default_loop(), &C->Socket);
  C->Socket.data = C->Work.data = C->Write.data = C;
  if (uv_accept(Server, C->stream()) == 0)
    serve(C);
  else
    hangUp(C);
}

static void onSignal(uv_signal_t *, int) {
  if (Stopping)
    return;
  Stopping = true;
  uv_close(reinterpret_cast<uv_handle_t *>(&Listener), nullptr);
  for (Connection *C : std::set(Reading))
    hangUpIfIdle(C);
  uv_timer_start(
      &Watchdog, [](uv_timer_t *) { std::_Exit(1); },
      std::chrono::milliseconds(Deadline).count(), 0);
}

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  const char *Port = Argc > 2 ? Argv[2] : "8080";
  // Otherwise a write to a client that has left ends the process.
  std::signal(SIGPIPE, SIG_IGN);
  uv_loop_t *Loop = uv_default_loop();

  sockaddr_in Address;
  uv_tcp_init(Loop, &Listener);
  if (uv_ip4_addr(Host, std::atoi(Port), &Address) ||
      uv_tcp_bind(&Listener, reinterpret_cast<sockaddr *>(&Address), 0) ||
      uv_listen(reinterpret_cast<uv_stream_t *>(&Listener), 128, onConnection))
    return 1;

  uv_signal_t Terminate, Interrupt;
  uv_signal_init(Loop, &Terminate);
  uv_signal_init(Loop, &Interrupt);
  uv_signal_start(&Terminate, onSignal, SIGTERM);
  uv_signal_start(&Interrupt, onSignal, SIGINT);
  uv_timer_init(Loop, &Watchdog);
  // These three must not keep the loop running.
  uv_unref(reinterpret_cast<uv_handle_t *>(&Terminate));
  uv_unref(reinterpret_cast<uv_handle_t *>(&Interrupt));
  uv_unref(reinterpret_cast<uv_handle_t *>(&Watchdog));

  uv_run(Loop, UV_RUN_DEFAULT);
}
