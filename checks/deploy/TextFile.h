//===- TextFile.h - A file that was read, line by line ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_TEXTFILE_H
#define SHUTDOWN_TIDY_DEPLOY_TEXTFILE_H

#include "deploy/ReadFile.h"
#include <vector>

namespace shutdown_tidy::deploy {

class TextFile {
public:
  TextFile() = default;
  explicit TextFile(std::string Read) : Bytes(std::move(Read)) {
    const llvm::StringRef Text = text();
    for (size_t I = 0; I < Text.size(); ++I)
      if (I == 0 || Text[I - 1] == '\n' ||
          (Text[I - 1] == '\r' && Text[I] != '\n'))
        LineStarts.push_back(I);
  }

  /// As it is on disk.
  llvm::StringRef bytes() const { return Bytes; }
  size_t markSize() const {
    return bytes().starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  }
  /// Without a byte order mark; locations refer to this.
  llvm::StringRef text() const { return bytes().drop_front(markSize()); }

  unsigned lineCount() const { return LineStarts.size(); }
  /// From 1, without its ending; empty if there is no such line.
  llvm::StringRef line(unsigned Number) const {
    if (Number == 0 || Number > lineCount())
      return "";
    const size_t End =
        Number == lineCount() ? Bytes.size() : LineStarts[Number];
    return text().slice(LineStarts[Number - 1], End).rtrim("\r\n");
  }
  /// How the first line ends.
  llvm::StringRef newline() const {
    return text().substr(line(1).size()).starts_with("\r\n") ? "\r\n" : "\n";
  }

private:
  std::string Bytes;
  std::vector<size_t> LineStarts;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_TEXTFILE_H
