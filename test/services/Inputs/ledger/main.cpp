// Books payments. Two threads poll a completion queue each, and a third writes
// the bookings in batches.

#include "Call.h"
#include <csignal>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>

static void poll(grpc::ServerCompletionQueue *Queue) {
  void *Tag = nullptr;
  bool Ok = false;
  while (Queue->Next(&Tag, &Ok))
    static_cast<Call *>(Tag)->proceed(Ok);
}

int main(int, char **Argv) {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGINT);
  sigaddset(&Signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Signals, nullptr);

  Books Bookings(Argv[2]);
  Ledger::AsyncService Service;
  grpc::ServerBuilder Builder;
  Builder.AddListeningPort(std::string("127.0.0.1:") + Argv[1],
                           grpc::InsecureServerCredentials());
  Builder.RegisterService(&Service);
  std::vector<std::unique_ptr<grpc::ServerCompletionQueue>> Queues;
  for (int I = 0; I < 2; ++I)
    Queues.push_back(Builder.AddCompletionQueue());
  const std::unique_ptr<grpc::Server> Server = Builder.BuildAndStart();

  Gate Intake;
  std::vector<std::thread> Pollers;
  for (auto &Queue : Queues) {
    Call::await({Service, *Queue, Bookings, Intake});
    Pollers.emplace_back(poll, Queue.get());
  }

  int Signal = 0;
  sigwait(&Signals, &Signal);
  Server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(15));
  Intake.close();
  for (auto &Queue : Queues)
    Queue->Shutdown();
  for (std::thread &Poller : Pollers)
    Poller.join();
  Bookings.finish();
}
