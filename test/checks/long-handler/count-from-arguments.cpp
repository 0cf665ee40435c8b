// RUN: %check_shutdown %s
//
// The count comes from the command line, and so is not known.

#include "../Inputs/serve.h"

int main(int Count, char **) {
  for (int Try = 0;; ++Try) {
    if (Try == Count)
      break;
    std::this_thread::sleep_for(std::chrono::seconds(Try));
  }
}

// VERDICT: nothing to verify
