//===- Inputs.h - What a parse saw of the file system -----------*- C++ -*-===//
//
// A parse depends on the files that it read, and also on those that it looked
// for in vain: a new header can shadow an old one, or answer `__has_include`.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_INPUTS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_INPUTS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <mutex>

namespace shutdown_tidy::command {

struct Input {
  static constexpr uint64_t Absent = 0;
  static constexpr uint64_t Present = 1;

  /// The two parts of an absolute path. An archive stores each folder once.
  std::string Folder;
  std::string Name;
  /// A hash of the text, if it was read.
  uint64_t State = Absent;

  template <class Archive> void fields(Archive &A) { A(Folder, Name, State); }
};

class RecordingFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  /// Takes over what an earlier parse saw.
  void add(llvm::ArrayRef<Input> Earlier);
  /// Sorted by path.
  std::vector<Input> inputs() const;

private:
  uint64_t &record(const llvm::Twine &Path, bool Exists);

  std::map<std::string, uint64_t> States;
};

/// The files as they are now, each looked at once. Threads may share it.
class CurrentFiles {
public:
  bool match(llvm::ArrayRef<Input> Inputs);

private:
  uint64_t stateOf(llvm::StringRef Path, bool WithText);

  std::mutex Lock;
  llvm::StringMap<uint64_t> Presence;
  llvm::StringMap<uint64_t> Hashes;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_INPUTS_H
