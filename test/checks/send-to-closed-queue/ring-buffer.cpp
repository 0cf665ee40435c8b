// RUN: %check_shutdown %s
//
// The queue is an array with a count, guarded by pthread calls.

#include "../Inputs/sigterm.h"

struct Ring {
  int Slots[16];
  int Head, Count, Closed;
  pthread_mutex_t Mutex;
  pthread_cond_t Changed;
};

static Ring Shared = {
    {}, 0, 0, 0, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static int ringPut(Ring *R, int Item) {
  pthread_mutex_lock(&R->Mutex);
  while (R->Count == 16 && !R->Closed)
    pthread_cond_wait(&R->Changed, &R->Mutex);
  if (R->Closed) {
    pthread_mutex_unlock(&R->Mutex);
    return -1;
  }
  R->Slots[(R->Head + R->Count++) % 16] = Item;
  pthread_cond_broadcast(&R->Changed);
  pthread_mutex_unlock(&R->Mutex);
  return 0;
}

static void consume(Ring *R) {
  pthread_mutex_lock(&R->Mutex);
  for (;;) {
    while (R->Count == 0 && !R->Closed)
      pthread_cond_wait(&R->Changed, &R->Mutex);
    if (R->Count == 0)
      break;
    std::printf("%d\n", R->Slots[R->Head]);
    R->Head = (R->Head + 1) % 16;
    R->Count--;
    pthread_cond_broadcast(&R->Changed);
  }
  pthread_mutex_unlock(&R->Mutex);
}

int main() {
  std::thread Consumer(consume, &Shared);
  awaitSigterm();
  pthread_mutex_lock(&Shared.Mutex);
  Shared.Closed = 1;
  pthread_cond_broadcast(&Shared.Changed);
  pthread_mutex_unlock(&Shared.Mutex);
  ringPut(&Shared, 0);
  // CHECK-MESSAGES: :[[@LINE-1]]:3: warning: this can send to 'Shared' after it is closed, and the refusal is ignored, so the item is lost; {{.*}} [shutdown-send-to-closed-queue]
  Consumer.join();
}
