#include "Part.h"
#include <Poco/Data/SQLite/Connector.h>
#include <Poco/Data/SessionPool.h>
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Net/HTTPServerRequest.h>
#include <Poco/Net/HTTPServerResponse.h>
#include <condition_variable>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

using namespace Poco::Data::Keywords;
using namespace Poco::Net;

namespace {

class Storage : public Part {
  void start(Registry &Shared) override {
    Poco::Data::SQLite::Connector::registerConnector();
    Pool = std::make_unique<Poco::Data::SessionPool>("SQLite", Shared.Path);
    Pool->get() << "CREATE TABLE IF NOT EXISTS items (name)", now;
    Shared.Store = [this](const std::string &Name) {
      Pool->get() << "INSERT INTO items VALUES (?)", useRef(Name), now;
    };
  }

  void stop() override { Pool->shutdown(); }

  std::unique_ptr<Poco::Data::SessionPool> Pool;
};

class Indexer : public Part {
  void start(Registry &Shared) override {
    Thread = std::thread([this, Store = Shared.Store] {
      while (std::optional<std::string> Name = next())
        Store(*Name);
    });
    Shared.Submit = [this](std::string Name) {
      std::lock_guard Lock(Mutex);
      Names.push_back(std::move(Name));
      Changed.notify_one();
    };
  }

  void stop() override {
    std::unique_lock Lock(Mutex);
    Running = false;
    Lock.unlock();
    Changed.notify_one();
    Thread.join();
  }

  std::optional<std::string> next() {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [this] { return !Running || !Names.empty(); });
    if (Names.empty())
      return {};
    std::string Name = std::move(Names.front());
    Names.pop_front();
    return Name;
  }

  std::mutex Mutex;
  std::condition_variable Changed;
  std::list<std::string> Names;
  bool Running = true;
  std::thread Thread;
};

struct Handler : HTTPRequestHandler {
  explicit Handler(Registry &Shared) : Shared(Shared) {}

  void handleRequest(HTTPServerRequest &Request,
                     HTTPServerResponse &Reply) override {
    Shared.Submit(Request.getURI());
    Reply.setStatus(HTTPResponse::HTTP_ACCEPTED);
    Reply.sendBuffer("", 0);
  }

  Registry &Shared;
};

struct Router : HTTPRequestHandlerFactory {
  explicit Router(Registry &Shared) : Shared(Shared) {}

  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Handler(Shared);
  }

  Registry &Shared;
};

class Web : public Part {
  void start(Registry &Shared) override {
    const ServerSocket Socket(SocketAddress("127.0.0.1", Shared.Port));
    Server.emplace(new Router(Shared), Socket, new HTTPServerParams);
    Server->start();
  }

  void stop() override { Server->stopAll(false); }

  std::optional<HTTPServer> Server;
};

} // namespace

std::unique_ptr<Part> makeStorage() { return std::make_unique<Storage>(); }
std::unique_ptr<Part> makeIndexer() { return std::make_unique<Indexer>(); }
std::unique_ptr<Part> makeWeb() { return std::make_unique<Web>(); }
