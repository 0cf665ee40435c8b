//===- Explain.cpp - Shows the shutdown that was understood ---------------===//

#include "tool/explain/Explain.h"
#include "tool/explain/Story.h"

namespace shutdown_tidy::explain {

void print(llvm::raw_ostream &OS, Format As, llvm::ArrayRef<Program> Programs,
           const rules::DeploymentVerdict &Deployment,
           llvm::StringRef BaseFolder) {
  std::vector<Story> Stories = tellStories(Programs, Deployment, BaseFolder);
  if (As == Format::Json)
    return printJson(OS, Stories);
  if (Stories.empty())
    Stories.emplace_back().Title =
        "nothing to explain: found no 'main' and no container that serves";
  if (As == Format::Svg)
    printSvg(OS, Stories);
  else
    printText(OS, Stories);
}

} // namespace shutdown_tidy::explain
