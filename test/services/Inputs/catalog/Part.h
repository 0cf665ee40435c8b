#pragma once
#include <functional>
#include <memory>
#include <string>
#include <vector>

/// What the parts offer to those that start after them.
struct Registry {
  int Port = 0;
  std::string Path;
  std::function<void(const std::string &)> Store;
  std::function<void(std::string)> Submit;
};

class Part {
public:
  virtual ~Part() = default;
  virtual void start(Registry &Shared) = 0;
  virtual void stop() = 0;
};

std::unique_ptr<Part> makeStorage();
std::unique_ptr<Part> makeIndexer();
std::unique_ptr<Part> makeWeb();
