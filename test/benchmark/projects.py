"""Writes the projects that the benchmark measures.

A service is a `main` that starts its modules, waits for SIGTERM and stops them.
Each service has one fault, a stop that cuts requests, in a file other than that
of `main`, so that a run that has understood nothing cannot pass for a fast one.
"""

import itertools
import json
import random
import shutil
from pathlib import Path
from string import Template
from typing import Callable

from new_project import write_database

SUPPORT = Path(__file__).parent.parent / "support"
# One that asks for parents would flatter us: their map costs a third more.
TRIVIAL_CHECK = "llvm-twine-local"

MODULE_HEADER = Template(
    """#pragma once
#include "acme.h"
void start_$name(acme::Server &Server);
void stop_$name();
"""
)

# These two parse in milliseconds, so that a thousand files are affordable.
HANDLER = Template(
    """#include "$name.h"
#include <pthread.h>

namespace {
class Ledger {
public:
  void add(int Amount) {
    pthread_mutex_lock(&Lock);
    if (Amount > 0)
      Total += Amount;
    else
      ++Refused;
    pthread_mutex_unlock(&Lock);
  }

private:
  pthread_mutex_t Lock = PTHREAD_MUTEX_INITIALIZER;
  int Total = 0;
  int Refused = 0;
};

Ledger *Accounts;

int price(int Items) {
  int Sum = 0;
  for (int I = 0; I < Items; ++I)
    Sum += I % 2 ? 3 : 5;
  return Sum;
}

void handle() { Accounts->add(price(4)); }
} // namespace

void start_$name(acme::Server &Server) {
  Accounts = new Ledger;
  Server.get("/$name", handle);
}

void stop_$name() {}
"""
)

WORKER = Template(
    """#include "$name.h"
#include <pthread.h>

namespace {
pthread_mutex_t Lock = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t Changed = PTHREAD_COND_INITIALIZER;
pthread_t Thread;
bool Stopping = false;
int Pending = 0;

void *work(void *) {
  pthread_mutex_lock(&Lock);
  while (!Stopping || Pending > 0) {
    if (Pending > 0)
      --Pending;
    else
      pthread_cond_wait(&Changed, &Lock);
  }
  pthread_mutex_unlock(&Lock);
  return nullptr;
}
} // namespace

void start_$name(acme::Server &) {
  pthread_create(&Thread, nullptr, work, nullptr);
}

void stop_$name() {
  pthread_mutex_lock(&Lock);
  Stopping = true;
  pthread_mutex_unlock(&Lock);
  pthread_cond_signal(&Changed);
  pthread_join(Thread, nullptr);
}
"""
)

GRPC = Template(
    """#include "$name.h"
#include <atomic>
#include <chrono>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/service_type.h>
#include <map>
#include <mutex>
#include <thread>

namespace {
class Store : public grpc::Service {
public:
  grpc::Status put(const std::string &Key, int Value) {
    std::lock_guard<std::mutex> Guard(Lock);
    if (Key.empty())
      return {grpc::StatusCode::INVALID_ARGUMENT, "no key"};
    Values[Key] += Value;
    return grpc::Status::OK;
  }

private:
  std::mutex Lock;
  std::map<std::string, int> Values;
};

Store Service;
std::unique_ptr<grpc::Server> Rpc;
std::thread Waiter;

void handle() { Service.put("$name", 1); }
} // namespace

void start_$name(acme::Server &Server) {
  Server.get("/$name", handle);
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  Rpc = Builder.BuildAndStart();
  Waiter = std::thread([] { Rpc->Wait(); });
}

void stop_$name() {
  Rpc->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(1));
  Waiter.join();
}
"""
)

BEAST = Template(
    """#include "$name.h"
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <thread>

namespace {
namespace beast = boost::beast;
namespace http = beast::http;
using tcp = boost::asio::ip::tcp;

class Session : public std::enable_shared_from_this<Session> {
public:
  explicit Session(tcp::socket Socket) : Stream(std::move(Socket)) {}

  void read() {
    http::async_read(
        Stream, Buffer, Request,
        beast::bind_front_handler(&Session::reply, shared_from_this()));
  }

private:
  void reply(beast::error_code Failed, size_t) {
    if (Failed)
      return;
    Response.body() = "$name";
    Response.prepare_payload();
    http::async_write(Stream, Response,
                      [Self = shared_from_this()](beast::error_code, size_t) {
                        Self->Stream.close();
                      });
  }

  beast::tcp_stream Stream;
  beast::flat_buffer Buffer;
  http::request<http::string_body> Request;
  http::response<http::string_body> Response;
};

boost::asio::io_context Loop;
tcp::acceptor Acceptor(Loop, {boost::asio::ip::address_v4::loopback(), 0});
std::thread Runner;

void acceptNext() {
  Acceptor.async_accept([](beast::error_code Failed, tcp::socket Socket) {
    if (Failed)
      return;
    std::make_shared<Session>(std::move(Socket))->read();
    acceptNext();
  });
}
} // namespace

void start_$name(acme::Server &) {
  acceptNext();
  Runner = std::thread([] { Loop.run(); });
}

void stop_$name() {
  boost::asio::post(Loop, [] { Acceptor.close(); });
  Runner.join();
}
"""
)

FRONT = Template(
    """#include "$name.h"
$includes

static acme::Server *Front;

void start_$name(acme::Server &Server) {
  Front = &Server;
  Server.start();
}

void stop_$name() { Front->stop(true); }
"""
)

MAIN = Template(
    """$includes

int main() {
  acme::Server Server;
$starts
  WAIT_FOR_SIGTERM();
$stops
}
"""
)

STRESS = Template(
    """#include "acme.h"
static acme::Server Server;
static int Count;
$functions
int main() {
  Server.start();
  WAIT_FOR_SIGTERM();
  f0();
}
"""
)

Modules = Callable[[int], Template]


def light(index: int) -> Template:
    return WORKER if index % 10 == 0 else HANDLER


def heavy(index: int) -> Template:
    return BEAST if index % 5 == 0 else GRPC


def write_service(folder: Path, files: int, modules: Modules, includes: str) -> None:
    """`includes` go into main.cpp and front.cpp, which has the fault."""
    folder.mkdir()
    templates = {f"module{i}": modules(i) for i in range(files - 2)}
    templates["front"] = FRONT
    for name, template in templates.items():
        unique = {"name": f"{folder.name}_{name}", "includes": includes}
        header = folder / f"{unique['name']}.h"
        header.write_text(MODULE_HEADER.substitute(unique))
        (folder / f"{name}.cpp").write_text(template.substitute(unique))
    names = [f"{folder.name}_{name}" for name in templates]
    main = MAIN.substitute(
        includes="\n".join([includes, *(f'#include "{name}.h"' for name in names)]),
        starts="\n".join(f"  start_{name}(Server);" for name in names),
        stops="\n".join(f"  stop_{name}();" for name in reversed(names)),
    )
    (folder / "main.cpp").write_text(main)


def start_project(folder: Path) -> None:
    folder.mkdir()
    for name in ("acme.h", "acme.yaml"):
        shutil.copy(SUPPORT / "service" / name, folder)
    (folder / ".clang-tidy").write_text(
        f"Checks: '-*,shutdown-*,{TRIVIAL_CHECK}'\n"
        "CheckOptions: {shutdown.ModelFiles: acme.yaml}\n"
    )


def write_project(
    folder: Path, services: int, files: int, modules: Modules, with_grpc: int = 0
) -> Path:
    """`files` is for each service. The first `with_grpc` also include gRPC in
    main.cpp and front.cpp."""
    start_project(folder)
    for i in range(services):
        includes = "#include <grpcpp/grpcpp.h>" if i < with_grpc else ""
        write_service(folder / f"service{i}", files, modules, includes)
    write_database(folder, folder.rglob("*.cpp"), ["-std=c++17", f"-I{folder}"])
    return folder


def write_routes(folder: Path, routes: int = 100, layers: int = 8) -> Path:
    """The routes share 1,000 functions. Each calls three of the layer below, and
    those of the last take one mutex."""
    width = 1000 // layers
    choose = random.Random(0).sample
    lines = ["#include <mutex>", "static std::mutex Lock;"]
    for layer, i in itertools.product(range(layers), range(width)):
        body = ["std::lock_guard<std::mutex> Guard(Lock);", "Count += N;"]
        if layer:
            body = [f"N += f{layer - 1}_{j}(N);" for j in choose(range(width), 3)]
        lines += [f"int f{layer}_{i}(int N) {{", f"  if (N < {i})", "    return 0;"]
        lines += [f"  {line}" for line in [*body, "return N;"]] + ["}"]
    handlers = [f"[] {{ f{layers - 1}_{i % width}({i}); }}" for i in range(routes)]
    lines += ["static int Routed = ("]
    lines += [f'  Server.get("/{i}", {code}),' for i, code in enumerate(handlers)]
    lines += ["  0);", "static void f0() { Server.stop(true); }"]
    start_project(folder)
    (folder / "routes.cpp").write_text(STRESS.substitute(functions="\n".join(lines)))
    write_database(folder, [folder / "routes.cpp"])
    return folder


def write_pods(file: Path, count: int, on_one_line: bool) -> Path:
    """Each lacks its preStop hook."""
    container = {"name": "app", "image": "app", "ports": [{"containerPort": 80}]}
    spec = {"containers": [container]}
    pods = [{"metadata": {"name": f"p{i}"}, "spec": spec} for i in range(count)]
    indent = None if on_one_line else 2
    file.write_text(json.dumps({"kind": "PodList", "items": pods}, indent=indent))
    return file


def write_stress_files(folder: Path) -> dict[str, Path]:
    """Each has its fault at the far end of its shape."""
    cut = "Server.stop(true);"
    lines = "".join(f"  if (Count % {i + 2}) acme::pause(0);\n" for i in range(5000))

    def levels(depth: int, body: str) -> str:
        return f"static void f{depth}() {{ {cut} }}\n" + "".join(
            Template(body).substitute(i=i, next=i + 1) for i in reversed(range(depth))
        )

    shapes = {
        "5,000-line function": f"static void f0() {{\n{lines}  {cut}\n}}",
        "call chain 1,000 deep": levels(
            1000, "static void f$i() { ++Count; f$next(); }\n"
        ),
        "diamond 40 levels deep": levels(
            40,
            "static void left$i() { ++Count; f$next(); }\n"
            "static void right$i() { --Count; f$next(); }\n"
            "static void f$i() { if (Count > $i) left$i(); else right$i(); }\n",
        ),
    }
    start_project(folder)
    files = {name: folder / f"shape{i}.cpp" for i, name in enumerate(shapes)}
    for name, functions in shapes.items():
        files[name].write_text(STRESS.substitute(functions=functions))
    return files
