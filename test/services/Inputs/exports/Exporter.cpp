#include "Exporter.h"
#include <functional>

Exporter::Exporter(const char *Path)
    : Output(Path, std::ios::app),
      Worker(std::bind_front(&Exporter::work, this)) {}

void Exporter::order(std::string Report) {
  std::scoped_lock Lock(Mutex);
  Orders.push_back(std::move(Report));
  Ordered.notify_one();
}

void Exporter::finish() {
  Worker.request_stop();
  Worker.join();
  Output.close();
}

void Exporter::work(std::stop_token Stop) {
  std::unique_lock Lock(Mutex);
  while (Ordered.wait(Lock, Stop, [this] { return !Orders.empty(); })) {
    const std::string Report = std::move(Orders.front());
    Orders.pop_front();
    Lock.unlock();
    Output << Report << std::endl;
    ++Done;
    Lock.lock();
  }
}
