"""Writes one program shaped like a monolith, whose modules share their code.

Each module derives from `Module` (virtual start and stop, kept in a registry), has
a mutex and three HTTP handlers, logs, counts, uses the shared database and calls
three modules of the layer below. Every 10th owns a thread pool, every 20th
subscribes to an event bus, and every 25th has a ticker thread.

The headers only declare what is used of std, cpp-httplib and SQLite, so that a
file parses in milliseconds.
"""

import random
from dataclasses import dataclass
from pathlib import Path

from new_project import write_database

LAYERS = 10
CALLS = 3
MODULES_PER_FILE = 10
FAULTS = ["long-handler", "non-atomic-flag", "pool-closed-before-drain"]

LIGHT_HEADERS = """#pragma once
typedef unsigned long size_t;
extern "C" {
struct sigset_t { long Bits[16]; };
int sigemptyset(sigset_t *); int sigaddset(sigset_t *, int);
int pthread_sigmask(int, const sigset_t *, sigset_t *);
int sigwait(const sigset_t *, int *);
unsigned sleep(unsigned); long write(int, const void *, size_t);
struct sqlite3; int sqlite3_open(const char *, sqlite3 **); int sqlite3_close(sqlite3 *);
int sqlite3_exec(sqlite3 *, const char *, int (*)(void *, int, char **, char **), void *, char **);
}
#define SIGTERM 15
#define SIG_BLOCK 0
namespace std {
template <class T> struct remove_reference { using type = T; };
template <class T> struct remove_reference<T &> { using type = T; };
template <class T> typename remove_reference<T>::type &&move(T &&) noexcept;
template <class C> class basic_string { public:
  basic_string(); basic_string(const C *); basic_string(const basic_string &); ~basic_string();
  basic_string &operator=(const basic_string &); basic_string &operator+=(const basic_string &);
  const C *c_str() const; size_t size() const; bool empty() const; };
using string = basic_string<char>;
string operator+(const string &, const string &); string to_string(int);
template <class> class function;
template <class R, class... A> class function<R(A...)> { public:
  function(); function(const function &); function(function &&); ~function();
  template <class F> function(F) {}
  function &operator=(function &&); R operator()(A...) const; };
class mutex { public: void lock(); void unlock(); };
template <class M> class lock_guard { public: explicit lock_guard(M &); ~lock_guard(); };
template <class M> class unique_lock { public: explicit unique_lock(M &); ~unique_lock(); };
class condition_variable { public: void notify_one(); void notify_all();
  template <class P> void wait(unique_lock<mutex> &, P) {} };
class thread { public: thread(); thread(thread &&); ~thread(); thread &operator=(thread &&);
  template <class F> explicit thread(F &&) {}
  void join(); };
template <class T> struct atomic { atomic(T); operator T() const; T operator=(T); };
template <class T> class unique_ptr { public: unique_ptr(unique_ptr &&); ~unique_ptr();
  template <class U> unique_ptr(unique_ptr<U> &&) {}
  T *operator->() const; };
template <class T> unique_ptr<T> make_unique() { __builtin_trap(); }
template <class T> class vector { public: vector(); ~vector(); void push_back(T &&);
  T *begin(); T *end(); };
template <class T> class deque { public: deque(); ~deque(); void push_back(T &&);
  T &front(); void pop_front(); bool empty() const; };
template <class K, class V> class map { public: map(); ~map(); V &operator[](const K &); };
}
namespace httplib {
struct Request { std::string body; };
struct Response { int status; std::string body; };
class Server { public:
  using Handler = std::function<void(const Request &, Response &)>;
  Server(); ~Server();
  Server &Get(const std::string &, Handler); Server &Put(const std::string &, Handler);
  bool listen(const std::string &, int); void stop(); };
}
"""

CORE_H = """#pragma once
#include <platform.h>
struct Sink { virtual ~Sink() {} virtual void put(const std::string &) = 0; };
void setUpLogging();
void logInfo(const std::string &);
void count(const std::string &Name);
class Pool {
public:
  void start();
  void submit(std::function<void()>);
  void stop();
private:
  void work();
  std::mutex Lock; std::condition_variable Changed;
  std::deque<std::function<void()>> Jobs; std::vector<std::thread> Threads;
  bool Stopping = false;
};
class Bus {
public:
  void subscribe(std::function<void(int)>);
  void publish(int);
private:
  std::mutex Lock; std::vector<std::function<void(int)>> Listeners;
};
class Database {
public:
  void open(); int run(const std::string &); void close();
private:
  sqlite3 *Handle = nullptr;
};
struct Context { httplib::Server Server; Database Db; Bus Events; };
struct Module {
  virtual ~Module() {}
  virtual void start(Context &) = 0;
  virtual void stop() = 0;
};
class Registry {
public:
  void add(std::unique_ptr<Module>); void startAll(Context &); void stopAll();
private:
  std::vector<std::unique_ptr<Module>> Modules;
};
void startModules(Context &);
void stopModules();
"""

CORE_CPP = """#include "core.h"
namespace {
struct Console : Sink { void put(const std::string &S) override { write(2, S.c_str(), S.size()); } };
struct Memory : Sink { std::string All; void put(const std::string &S) override { All += S; } };
std::mutex LogLock, CountLock;
std::vector<std::unique_ptr<Sink>> Sinks;
std::map<std::string, int> Counters;
std::string decorate(const std::string &S) { return std::string("info: ") + S; }
}
void setUpLogging() { Sinks.push_back(std::make_unique<Console>()); Sinks.push_back(std::make_unique<Memory>()); }
void logInfo(const std::string &S) {
  std::string Line = decorate(S);
  std::lock_guard<std::mutex> Guard(LogLock);
  for (auto &To : Sinks) To->put(Line);
}
void count(const std::string &Name) { std::lock_guard<std::mutex> Guard(CountLock); ++Counters[Name]; }
void Pool::start() { for (int I = 0; I < 4; ++I) Threads.push_back(std::thread([this] { work(); })); }
void Pool::submit(std::function<void()> Job) {
  count("jobs");
  std::lock_guard<std::mutex> Guard(Lock);
  Jobs.push_back(std::move(Job));
  Changed.notify_one();
}
void Pool::work() {
  for (;;) {
    std::function<void()> Job;
    {
      std::unique_lock<std::mutex> Guard(Lock);
      Changed.wait(Guard, [this] { return Stopping || !Jobs.empty(); });
      if (Jobs.empty()) return;
      Job = std::move(Jobs.front());
      Jobs.pop_front();
    }
    Job();
  }
}
void Pool::stop() {
  { std::lock_guard<std::mutex> Guard(Lock); Stopping = true; }
  Changed.notify_all();
  for (auto &T : Threads) T.join();
}
void Bus::subscribe(std::function<void(int)> F) { std::lock_guard<std::mutex> Guard(Lock); Listeners.push_back(std::move(F)); }
void Bus::publish(int Event) { std::lock_guard<std::mutex> Guard(Lock); for (auto &F : Listeners) F(Event); }
void Database::open() { sqlite3_open("app.db", &Handle); }
int Database::run(const std::string &Sql) { count("sql"); return sqlite3_exec(Handle, Sql.c_str(), nullptr, nullptr, nullptr); }
void Database::close() {
  sqlite3_close(Handle);
}
void Registry::add(std::unique_ptr<Module> M) { Modules.push_back(std::move(M)); }
void Registry::startAll(Context &C) { for (auto &M : Modules) M->start(C); }
void Registry::stopAll() { for (auto &M : Modules) M->stop(); }
"""

MAIN = """#include "core.h"
int main() {
  sigset_t Signals; sigemptyset(&Signals); sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);
  setUpLogging();
  Context C; C.Db.open();
  startModules(C);
  std::thread Listener([&] { C.Server.listen("0.0.0.0", 8080); });
  int Signal = 0; sigwait(&Signals, &Signal);
  C.Server.stop();
%s
}
"""
GOOD_ORDER = "  Listener.join();\n  stopModules();\n  C.Db.close();"
BAD_ORDER = (
    "  C.Db.close();\n"
    "  Listener.join();\n  stopModules();"
)


@dataclass
class Shape:
    modules: int
    clean: bool


def module(i: int, shape: Shape) -> str:
    width = max(1, -(-shape.modules // LAYERS))
    layer = i // width
    below = range((layer - 1) * width, layer * width) if layer else range(0)
    callees = random.Random(i).sample(below, min(CALLS, len(below)))
    fields, start, stop, write = [], [], [], []
    if i % 10 == 0:
        fields.append("Pool Workers;")
        start.append("Workers.start();")
        stop.append("Workers.stop();")
        write.append(f'Workers.submit([this] {{ logInfo("job"); api{i}(*App, 1); }});')
    if i % 25 == 0:
        plain = not shape.clean and i == (shape.modules - 1) // 25 * 25
        fields.append(
            "bool Stopping = false;"
            if plain
            else "std::atomic<bool> Stopping{false};"
        )
        fields.append("std::thread Ticker;")
        start.append(
            'Ticker = std::thread([this] { while (!Stopping) { count("tick"); sleep(1); } });'
        )
        stop.append("Stopping = true; Ticker.join();")
    if i % 20 == 0:
        start.append("C.Events.subscribe([this](int E) { note(E); });")
        write.append(f"App->Events.publish({i});")
    if not shape.clean and i == shape.modules - 2:
        write.append("sleep(60);")
    join = "\n    ".join
    return f"""{"".join(f"int api{j}(Context &, int);" for j in callees)}
int api{i}(Context &C, int Id) {{
  count("m{i}.calls");
  if (Id < 0) {{ logInfo("m{i}: bad id " + std::to_string(Id)); return 0; }}
  return C.Db.run("SELECT * FROM t{i}"){"".join(f" + api{j}(C, Id)" for j in callees)};
}}
namespace {{
class Module{i} : public Module {{
public:
  void start(Context &C) override {{
    App = &C; logInfo("m{i} starts");
    {join(start)}
    C.Server.Get("/m{i}", [this](const httplib::Request &, httplib::Response &R) {{ R.status = api{i}(*App, 1); }});
    C.Server.Get("/m{i}/n", [this](const httplib::Request &, httplib::Response &R) {{ R.status = note(0); }});
    C.Server.Put("/m{i}", [this](const httplib::Request &Q, httplib::Response &) {{ update(Q.body); }});
  }}
  void stop() override {{
    logInfo("m{i} stops");
    {join(stop)}
  }}
private:
  int note(int N) {{ count("m{i}.notes"); std::lock_guard<std::mutex> Guard(Lock); return Total += N; }}
  void update(const std::string &Body) {{
    logInfo(Body); note(1); App->Db.run("UPDATE t{i} SET n = 1");
    {join(write)}
  }}
  Context *App = nullptr; std::mutex Lock; int Total = 0;
  {join(fields)}
}};
}}
void addModule{i}(Registry &R) {{ R.add(std::make_unique<Module{i}>()); }}
"""


def registry(modules: range) -> str:
    return "\n".join(
        ['#include "core.h"', "static Registry All;"]
        + [f"void addModule{i}(Registry &);" for i in modules]
        + ["void startModules(Context &C) {"]
        + [f"  addModule{i}(All);" for i in modules]
        + ["  All.startAll(C);", "}", "void stopModules() { All.stopAll(); }\n"]
    )


def write_monolith(folder: Path, shape: Shape) -> Path:
    """Unless it is clean, it has one of each of FAULTS."""
    modules = range(shape.modules)
    files = {
        "system/platform.h": LIGHT_HEADERS,
        "core.h": CORE_H,
        "core.cpp": CORE_CPP,
        "main.cpp": MAIN % (GOOD_ORDER if shape.clean else BAD_ORDER),
        "modules.cpp": registry(modules),
    }
    for first in modules[::MODULES_PER_FILE]:
        files[f"m{first}.cpp"] = '#include "core.h"\n' + "".join(
            module(i, shape) for i in modules[first:][:MODULES_PER_FILE]
        )
    (folder / "system").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    write_database(folder, folder.glob("*.cpp"), ["-std=c++17", "-isystem", "system"])
    return folder
