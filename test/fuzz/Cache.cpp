//===- Cache.cpp - Fuzzes the reader of the cache -------------------------===//

#include "tool/command/Cache.h"
#include "facts/Archive.h"
#include "tool/SummaryFile.h"
#include "tool/command/VerdictCache.h"

using namespace shutdown_tidy;

/// What can be read is written again as something that reads the same.
template <class Stored> static void readAs(llvm::StringRef Bytes) {
  Stored First;
  if (!facts::decode(Bytes, First))
    return;
  std::string Written = facts::encode(First);
  Stored Second;
  if (!facts::decode(Written, Second) || facts::encode(Second) != Written)
    std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::StringRef Input(Data, Size);
  readAs<command::CacheEntry>(Input);
  // The checksum would keep every mutation from the reader.
  std::string Sealed =
      facts::archive::seal(Input.substr(facts::archive::ChecksumSize));
  readAs<command::CacheEntry>(Sealed);
  readAs<std::vector<command::StoredVerdict>>(Sealed);
  readAs<tool::summary::Index>(Sealed);
  readAs<tool::summary::Head>(Sealed);
  readAs<tool::summary::Body>(Sealed);
  return 0;
}
