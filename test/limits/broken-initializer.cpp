// An initialiser that does not compile is no reason to reach a work limit.
// RUN: %check_shutdown %s --broken -- -std=c++20

struct Pair {
  int First, Second;
};

struct Widget {
  Widget(int Width, int Height);
  ~Widget();
};

int count(int Of);

void local() { Widget Made(1, count()); }
void allocated() { new Widget(1, count()); }
void array() { int Sizes[] = {1, count()}; }
void aggregate() { Pair Sizes(1, count()); }

// VERDICT: nothing to verify
