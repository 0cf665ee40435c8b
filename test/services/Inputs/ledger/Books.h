#pragma once
#include <condition_variable>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

class Books {
public:
  explicit Books(const char *Path)
      : File(Path, std::ios::app), Clerk(&Books::write, this) {}

  void add(std::string Account) {
    std::lock_guard Lock(Mutex);
    Pending.push_back(std::move(Account));
    Changed.notify_one();
  }

  void finish() {
    {
      std::lock_guard Lock(Mutex);
      Finishing = true;
    }
    Changed.notify_one();
    Clerk.join();
    File.close();
  }

private:
  void write() {
    for (;;) {
      std::vector<std::string> Batch;
      {
        std::unique_lock Lock(Mutex);
        Changed.wait(Lock, [this] { return Finishing || !Pending.empty(); });
        if (Pending.empty())
          return;
        Batch.swap(Pending);
      }
      for (const std::string &Account : Batch)
        File << Account << '\n';
      File.flush();
    }
  }

  std::ofstream File;
  std::mutex Mutex;
  std::condition_variable Changed;
  std::vector<std::string> Pending;
  bool Finishing = false;
  std::thread Clerk;
};
