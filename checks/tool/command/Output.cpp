//===- Output.cpp - Writes the user's files -------------------------------===//

#include "tool/command/Output.h"
#include "tool/Printable.h"
#include "tool/ReplaceFile.h"
#include "tool/command/Paths.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace shutdown_tidy::command {

static llvm::Error writeStream(llvm::raw_fd_ostream &OS, StringRef Bytes) {
  OS << Bytes;
  OS.flush();
  const std::error_code Failed = OS.error();
  OS.clear_error();
  return llvm::errorCodeToError(Failed);
}

static llvm::Error writeBytes(StringRef Path, StringRef Bytes) {
  fs::file_status Status;
  const bool Exists = !fs::status(Path, Status);
  auto IsOpenOn = [&](int Descriptor) {
    fs::file_status Open;
    return Exists && !fs::status(Descriptor, Open) &&
           fs::equivalent(Status, Open);
  };
  if (Path == "-" || IsOpenOn(STDOUT_FILENO))
    return writeStream(llvm::outs(), Bytes);
  if (IsOpenOn(STDERR_FILENO))
    return writeStream(llvm::errs(), Bytes);
  if (!Exists || fs::is_regular_file(Status))
    return tool::replaceFile(Path, Bytes, tool::FileKind::Users);
  std::error_code Failed;
  llvm::raw_fd_ostream OS(Path, Failed);
  return Failed ? llvm::errorCodeToError(Failed) : writeStream(OS, Bytes);
}

llvm::Error writeFile(StringRef Path,
                      llvm::function_ref<void(llvm::raw_ostream &)> Print) {
  std::string Bytes;
  llvm::raw_string_ostream OS(Bytes);
  Print(OS);
  if (llvm::Error Bad = writeBytes(Path, Bytes))
    return llvm::createStringError("cannot write '" + Path +
                                   "': " + llvm::toString(std::move(Bad)));
  return llvm::Error::success();
}

/// A run that stops early has not learnt which files the code includes.
static bool isCode(StringRef Path) {
  namespace types = clang::driver::types;
  const types::ID Type = types::lookupTypeForExtension(Path.rsplit('.').second);
  return Type != types::TY_INVALID && types::isDerivedFromC(Type);
}

llvm::Error refuseToOverwrite(StringRef Option, StringRef Path,
                              llvm::ArrayRef<std::string> Inputs) {
  if (!fs::is_regular_file(Path) ||
      (!isCode(realPath(Path)) && llvm::none_of(Inputs, [&](StringRef Input) {
        return fs::equivalent(Input, Path);
      })))
    return llvm::Error::success();
  return llvm::createStringError(Option + " would overwrite '" + Path +
                                 "', which is an input; name another file");
}

void warn(const llvm::Twine &Message) {
  llvm::WithColor::warning(llvm::errs(), "shutdown-tidy")
      << tool::printable(Message.str()) << '\n';
}

} // namespace shutdown_tidy::command
