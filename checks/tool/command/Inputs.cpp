//===- Inputs.cpp - What a parse saw of the file system -------------------===//

#include "tool/command/Inputs.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using llvm::ErrorOr;
using llvm::StringRef;
using llvm::Twine;
namespace vfs = llvm::vfs;

namespace shutdown_tidy::command {
namespace {

/// Hashes the very bytes that the parser gets, so that a file that is saved
/// during the run cannot pass for parsed.
class RecordingFile : public vfs::File {
public:
  RecordingFile(std::unique_ptr<vfs::File> Real, uint64_t &State)
      : Real(std::move(Real)), State(State) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }

  ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool RequiresNullTerminator,
            bool /*IsVolatile*/) override {
    auto Text = Real->getBuffer(Name, Size, RequiresNullTerminator,
                                /*IsVolatile=*/true);
    if (Text)
      State = llvm::xxh3_64bits((*Text)->getBuffer());
    return Text;
  }

private:
  std::unique_ptr<vfs::File> Real;
  uint64_t &State;
};

uint64_t lookAt(StringRef Path, bool WithText) {
  if (!WithText)
    return llvm::sys::fs::exists(Path) ? Input::Present : Input::Absent;
  auto Text = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false,
                                          /*IsVolatile=*/true);
  return Text ? llvm::xxh3_64bits((*Text)->getBuffer()) : Input::Absent;
}

} // namespace

uint64_t &RecordingFileSystem::record(const Twine &Path, bool Exists) {
  llvm::SmallString<256> Absolute;
  Path.toVector(Absolute);
  (void)makeAbsolute(Absolute);
  return States
      .try_emplace(std::string(Absolute),
                   Exists ? Input::Present : Input::Absent)
      .first->second;
}

ErrorOr<vfs::Status> RecordingFileSystem::status(const Twine &Path) {
  ErrorOr<vfs::Status> Result = ProxyFileSystem::status(Path);
  record(Path, bool(Result));
  return Result;
}

ErrorOr<std::unique_ptr<vfs::File>>
RecordingFileSystem::openFileForRead(const Twine &Path) {
  auto File = ProxyFileSystem::openFileForRead(Path);
  uint64_t &State = record(Path, bool(File));
  if (!File)
    return File;
  return std::make_unique<RecordingFile>(std::move(*File), State);
}

void RecordingFileSystem::add(llvm::ArrayRef<Input> Earlier) {
  for (const Input &In : Earlier)
    States.emplace_hint(States.end(), In.Folder + In.Name, In.State);
}

std::vector<Input> RecordingFileSystem::inputs() const {
  std::vector<Input> Result;
  Result.reserve(States.size());
  for (const auto &[Path, State] : States) {
    size_t Name = Path.rfind('/') + 1;
    Result.push_back({Path.substr(0, Name), Path.substr(Name), State});
  }
  return Result;
}

uint64_t CurrentFiles::stateOf(StringRef Path, bool WithText) {
  llvm::StringMap<uint64_t> &Seen = WithText ? Hashes : Presence;
  std::unique_lock<std::mutex> Guard(Lock);
  if (auto Known = Seen.find(Path); Known != Seen.end())
    return Known->second;
  Guard.unlock();
  uint64_t State = lookAt(Path, WithText);
  Guard.lock();
  return Seen.try_emplace(Path, State).first->second;
}

bool CurrentFiles::match(llvm::ArrayRef<Input> Inputs) {
  return llvm::all_of(Inputs, [&](const Input &In) {
    llvm::SmallString<256> Path({In.Folder, In.Name});
    return stateOf(Path, In.State > Input::Present) == In.State;
  });
}

} // namespace shutdown_tidy::command
