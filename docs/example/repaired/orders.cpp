// An order service. A request charges the card and queues the order; a worker
// books the shipment.
//
//   orders [HOST [PORT [DATABASE]]]

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <deque>
#include <httplib.h>
#include <mutex>
#include <optional>
#include <sqlite3.h>
#include <string>
#include <thread>

namespace {

struct Order {
  std::string Key;
  std::string Item;
};

class OrderQueue {
public:
  /// Returns false once the queue is closed.
  bool push(Order Next) {
    std::lock_guard Lock(Mutex);
    if (Closed)
      return false;
    Orders.push_back(std::move(Next));
    Changed.notify_one();
    return true;
  }

  /// Returns nothing once the queue is closed and empty.
  std::optional<Order> pop() {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [this] { return Closed || !Orders.empty(); });
    if (Orders.empty())
      return std::nullopt;
    Order Next = std::move(Orders.front());
    Orders.pop_front();
    return Next;
  }

  void close() {
    std::lock_guard Lock(Mutex);
    Closed = true;
    Changed.notify_all();
  }

private:
  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<Order> Orders;
  bool Closed = false;
};

/// Stands in for a slow payment provider.
void chargeCard() { std::this_thread::sleep_for(std::chrono::seconds(2)); }

/// Returns the number of shipments booked: none for a key seen before.
int ship(sqlite3 *Database, const Order &Next) {
  char *Sql = sqlite3_mprintf("INSERT OR IGNORE INTO shipments VALUES (%Q, %Q)",
                              Next.Key.c_str(), Next.Item.c_str());
  int Status = sqlite3_exec(Database, Sql, nullptr, nullptr, nullptr);
  sqlite3_free(Sql);
  return Status == SQLITE_OK ? sqlite3_changes(Database) : 0;
}

} // namespace

int main(int Argc, char **Argv) {
  const char *Host = Argc > 1 ? Argv[1] : "127.0.0.1";
  int Port = Argc > 2 ? std::stoi(Argv[2]) : 8080;
  const char *Path = Argc > 3 ? Argv[3] : ":memory:";

  // Threads inherit the mask, so only the sigwait() below takes these signals.
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGTERM);
  sigaddset(&Signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);

  sqlite3 *Database = nullptr;
  if (sqlite3_open(Path, &Database) != SQLITE_OK ||
      sqlite3_exec(Database,
                   "CREATE TABLE IF NOT EXISTS shipments (key UNIQUE, item)",
                   nullptr, nullptr, nullptr) != SQLITE_OK) {
    std::fprintf(stderr, "%s: %s\n", Path, sqlite3_errmsg(Database));
    return 1;
  }

  OrderQueue Queue;
  std::atomic<bool> Ready = true;

  httplib::Server Server;
  Server.new_task_queue = [] { return new httplib::ThreadPool(64); };
  Server.Get("/ready", [&](const httplib::Request &, httplib::Response &Reply) {
    Reply.status = Ready ? 200 : 503;
  });
  Server.Post("/orders",
              [&](const httplib::Request &Request, httplib::Response &Reply) {
                std::string Key = Request.get_header_value("Idempotency-Key");
                if (Key.empty()) {
                  Reply.status = 400;
                  return;
                }
                chargeCard();
                Queue.push({Key, Request.body});
                Reply.status = 202;
              });

  if (Port == 0)
    Port = Server.bind_to_any_port(Host);
  else if (!Server.bind_to_port(Host, Port))
    Port = -1;
  if (Port < 0) {
    std::fprintf(stderr, "cannot listen on %s\n", Host);
    return 1;
  }

  int Shipped = 0;
  std::thread Worker([&] {
    while (std::optional<Order> Next = Queue.pop())
      Shipped += ship(Database, *Next);
  });
  std::thread Listener([&] { Server.listen_after_bind(); });
  // A stop() that comes before the server runs is ignored.
  while (!Server.is_running())
    std::this_thread::yield();
  std::printf("listening on %s:%d\n", Host, Port);
  std::fflush(stdout);

  int Signal = 0;
  sigwait(&Signals, &Signal);

  // The manifest's preStop hook has already given traffic time to move away.
  Ready = false;
  Server.stop();
  Listener.join();
  Queue.close();
  Worker.join();
  sqlite3_close(Database);

  std::printf("shipped %d orders\n", Shipped);
}
