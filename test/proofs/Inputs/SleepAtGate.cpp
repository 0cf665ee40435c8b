// Linked with --wrap=nanosleep, this turns the slow work of a program that
// knows nothing of the gate into a wait there. A short sleep, as in a loop that
// polls, stays a sleep.

#include "Proof.h"

int realSleep(const timespec *, timespec *) asm("__real_nanosleep");
int sleepAtGate(const timespec *, timespec *) asm("__wrap_nanosleep");

int sleepAtGate(const timespec *Time, timespec *Left) {
  if (Time->tv_sec == 0 && Time->tv_nsec < 100'000'000)
    return realSleep(Time, Left);
  waitAtGate();
  return 0;
}
