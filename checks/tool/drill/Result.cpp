//===- Result.cpp - What a drill saw --------------------------------------===//

#include "tool/drill/Result.h"
#include "llvm/ADT/StringExtras.h"

namespace shutdown_tidy::drill {

std::string counted(unsigned Count, llvm::StringRef Noun) {
  return std::to_string(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

unsigned Shutdown::count(Outcome Is) const {
  unsigned Sum = 0;
  if (auto Found = Replies.find(Is); Found != Replies.end())
    for (const auto &[Detail, Count] : Found->second)
      Sum += Count;
  return Sum;
}

unsigned Shutdown::lost() const {
  return count(Outcome::Error) + count(Outcome::Cut) + count(Outcome::Refused);
}

Judgement judge(const Result &R) {
  if (!R.Error.empty())
    return {Verdict::Incomplete, R.Error};

  const Shutdown &S = *R.Seen;
  std::vector<std::string> Faults;
  if (S.lost() != 0)
    Faults.push_back("the server lost " + std::to_string(S.lost()) + " of " +
                     counted(S.InFlight + S.Late, "request"));
  if (S.Killed)
    Faults.emplace_back("the server had to be killed");
  if (R.Checked && !R.Checked->Ended.isSuccess())
    Faults.emplace_back("the check says that acknowledged work was lost");
  if (!Faults.empty())
    return {Verdict::Failed, llvm::join(Faults, "; ")};

  if (S.InFlight == 0)
    return {Verdict::Incomplete,
            "no request was in flight at the signal, so the drill shows "
            "nothing; give a URL that takes longer to answer"};
  return {Verdict::Passed, "nothing was lost"};
}

} // namespace shutdown_tidy::drill
