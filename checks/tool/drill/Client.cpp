//===- Client.cpp - Requests in progress, on libcurl ----------------------===//

#include "tool/drill/Client.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Endian.h"
#include <cmath>
#include <curl/curl.h>
#include <fcntl.h>

using llvm::StringRef;

namespace shutdown_tidy::drill {

/// A gRPC message begins with a byte that says whether it is compressed, and
/// with its length.
constexpr size_t GrpcPrefixSize = 5;

struct Client::Transfer {
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> Headers{
      nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> Handle{curl_easy_init(),
                                                             curl_easy_cleanup};
  Protocol Speaks = Protocol::Http1;
  Mode How = Mode::Close;
  Callback Done;
  std::string GrpcStatus;
  std::string BodyPrefix;

  template <typename T> void set(CURLoption Option, T Value) {
    curl_easy_setopt(Handle.get(), Option, Value);
  }
  template <typename T> T get(CURLINFO Info) const {
    T Value{};
    curl_easy_getinfo(Handle.get(), Info, &Value);
    return Value;
  }
  void addHeader(const char *Line) {
    Headers.reset(curl_slist_append(Headers.release(), Line));
  }
  bool isSent() const { return get<long>(CURLINFO_REQUEST_SIZE) > 0; }

  void describe(const Request &R);
  bool hasOneMessage() const;
  Reply replyAfter(CURLcode Code, bool AfterSignal) const;
};

static size_t readBody(char *Text, size_t, size_t Size, void *BodyPrefix) {
  auto &Prefix = *static_cast<std::string *>(BodyPrefix);
  Prefix += StringRef(Text, Size).take_front(GrpcPrefixSize - Prefix.size());
  return Size;
}

/// Trailers come this way too.
static size_t readGrpcStatus(char *Text, size_t, size_t Size, void *Status) {
  StringRef Line(Text, Size);
  if (Line.consume_front_insensitive("grpc-status:"))
    *static_cast<std::string *>(Status) = Line.trim();
  return Size;
}

/// libcurl would report a lack of descriptors as a refused connection.
static curl_socket_t openSocket(void *OwnError, curlsocktype,
                                curl_sockaddr *Peer) {
  const int Socket =
      socket(Peer->family, Peer->socktype | SOCK_CLOEXEC, Peer->protocol);
  // "localhost" is tried as [::1] too, even where there is no IPv6.
  if (Socket < 0 && errno != EAFNOSUPPORT)
    *static_cast<int *>(OwnError) = errno;
  return Socket;
}

static std::string grpcFrame(const std::string &Message) {
  std::string Prefix(GrpcPrefixSize, '\0');
  llvm::support::endian::write32be(&Prefix[1], Message.size());
  return Prefix + Message;
}

void Client::Transfer::describe(const Request &R) {
  Speaks = R.Speaks;
  set(CURLOPT_URL, R.Url.c_str());
  set(CURLOPT_HTTP_VERSION,
      long(Speaks == Protocol::Http1 ? CURL_HTTP_VERSION_1_1
                                     : CURL_HTTP_VERSION_2_PRIOR_KNOWLEDGE));
  for (const std::string &Header : R.Headers)
    addHeader(Header.c_str());
  // Otherwise a large body waits for the server's leave.
  addHeader("Expect:");
  // It is the default of HTTP/1.1, but some servers want to be asked.
  if (How == Mode::StayIdle && Speaks == Protocol::Http1)
    addHeader("Connection: keep-alive");

  std::optional<std::string> Body = R.Body;
  if (Speaks == Protocol::Grpc) {
    addHeader("Content-Type: application/grpc");
    addHeader("TE: trailers");
    Body = grpcFrame(Body.value_or(""));
  } else if (!Body && llvm::is_contained({"POST", "PUT", "PATCH"}, R.Method)) {
    // Without a length, some servers wait for a body or answer 411.
    Body = "";
  }
  set(CURLOPT_HTTPHEADER, Headers.get());
  if (Body) {
    set(CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(Body->size()));
    set(CURLOPT_COPYPOSTFIELDS, Body->data());
  }
  if (R.Method == "HEAD")
    set(CURLOPT_NOBODY, 1L);
  else if (!R.Method.empty())
    set(CURLOPT_CUSTOMREQUEST, R.Method.c_str());
}

bool Client::Transfer::hasOneMessage() const {
  return BodyPrefix.size() == GrpcPrefixSize &&
         size_t(get<curl_off_t>(CURLINFO_SIZE_DOWNLOAD_T)) ==
             GrpcPrefixSize + llvm::support::endian::read32be(&BodyPrefix[1]);
}

Reply Client::Transfer::replyAfter(CURLcode Code, bool AfterSignal) const {
  const Seconds Took(get<double>(CURLINFO_TOTAL_TIME) -
                     get<double>(CURLINFO_PRETRANSFER_TIME));
  if (Code != CURLE_OK) {
    const bool Reached =
        How == Mode::OnlyConnect ? Code != CURLE_COULDNT_CONNECT : isSent();
    return {Reached ? Outcome::Cut : Outcome::Refused, curl_easy_strerror(Code),
            true, Took};
  }
  const long Status = get<long>(CURLINFO_RESPONSE_CODE);
  if (Speaks != Protocol::Grpc || Status >= 400)
    return {Status < 400 ? Outcome::Answered : Outcome::Error,
            "HTTP " + std::to_string(Status), Status >= 502 && Status <= 504,
            Took};
  // After a GOAWAY, libcurl 7.88 drops the trailers of a stream that ended
  // cleanly. A unary call that fails has no message, so one stands for OK.
  if (GrpcStatus.empty() && AfterSignal && hasOneMessage())
    return {Outcome::Answered, "gRPC status 0", false, Took};
  if (GrpcStatus.empty())
    return {Outcome::Cut, "no gRPC status", true, Took};
  // 14 is UNAVAILABLE.
  return {GrpcStatus == "0" ? Outcome::Answered : Outcome::Error,
          "gRPC status " + GrpcStatus, GrpcStatus == "14", Took};
}

Client::Client() {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  Multi = curl_multi_init();
  // Past this size, its cache would say goodbye on our idle connections.
  curl_multi_setopt(Multi, CURLMOPT_MAXCONNECTS, 1L << 16);
}

Client::~Client() {
  for (Transfer &T : Transfers)
    curl_multi_remove_handle(Multi, T.Handle.get());
  Transfers.clear();
  curl_multi_cleanup(Multi);
  curl_global_cleanup();
}

void Client::start(const Request &R, Mode How, Callback Done) {
  Transfer &T = Transfers.emplace_back();
  T.How = How;
  T.Done = std::move(Done);
  T.describe(R);
  T.set(CURLOPT_PRIVATE, &T);
  T.set(CURLOPT_NOSIGNAL, 1L);
  // A proxy named by the environment would take the request off loopback.
  T.set(CURLOPT_PROXY, "");
  // The peer is the process that we started, whatever its certificate says.
  T.set(CURLOPT_SSL_VERIFYPEER, 0L);
  T.set(CURLOPT_SSL_VERIFYHOST, 0L);
  T.set(CURLOPT_FRESH_CONNECT, 1L);
  T.set(CURLOPT_FORBID_REUSE, long(How != Mode::StayIdle));
  T.set(CURLOPT_CONNECT_ONLY, long(How == Mode::OnlyConnect));
  T.set(CURLOPT_OPENSOCKETFUNCTION, openSocket);
  T.set(CURLOPT_OPENSOCKETDATA, &OwnError);
  T.set(CURLOPT_WRITEFUNCTION, readBody);
  T.set(CURLOPT_WRITEDATA, &T.BodyPrefix);
  T.set(CURLOPT_HEADERFUNCTION, readGrpcStatus);
  T.set(CURLOPT_HEADERDATA, &T.GrpcStatus);
  if (curl_multi_add_handle(Multi, T.Handle.get()) != CURLM_OK)
    OwnError = ENOMEM;
}

bool Client::hasSentAll() const {
  return llvm::all_of(Transfers, [](const Transfer &T) { return T.isSent(); });
}

void Client::finish(Transfer &T, const Reply &R) {
  if (T.How == Mode::StayIdle && R.Is == Outcome::Answered) {
    // libcurl does not watch a connection in its cache, so we watch a copy.
    const auto Socket = T.get<curl_socket_t>(CURLINFO_ACTIVESOCKET);
    if (Descriptor Copy{fcntl(Socket, F_DUPFD_CLOEXEC, 0)})
      Idle.push_back(std::move(Copy));
  }
  const Callback Done = std::move(T.Done);
  curl_multi_remove_handle(Multi, T.Handle.get());
  Transfers.remove_if([&](const Transfer &Other) { return &Other == &T; });
  Done(R);
}

void Client::abandon() {
  while (!Transfers.empty())
    finish(Transfers.front(), Transfers.front().replyAfter(
                                  CURLE_OPERATION_TIMEDOUT, ExpectsGoodbyes));
}

void Client::readIdleConnections() {
  llvm::erase_if(Idle, [&](const Descriptor &Socket) {
    char Bytes[4096];
    const ssize_t Size = recv(Socket.get(), Bytes, sizeof Bytes, MSG_DONTWAIT);
    if (Size < 0 ? errno == EAGAIN : Size > 0 && !ExpectsGoodbyes)
      return false;
    shutdown(Socket.get(), SHUT_RDWR);
    return true;
  });
}

static llvm::Error errorOf(CURLMcode Code) {
  if (Code == CURLM_OK)
    return llvm::Error::success();
  return llvm::createStringError(llvm::Twine("libcurl failed: ") +
                                 curl_multi_strerror(Code));
}

llvm::Error Client::advance() {
  int Count = 0;
  if (llvm::Error Failed = errorOf(curl_multi_perform(Multi, &Count)))
    return Failed;
  if (OwnError != 0)
    return cannot("open a connection", OwnError);
  while (const CURLMsg *Message = curl_multi_info_read(Multi, &Count)) {
    Transfer *T = nullptr;
    curl_easy_getinfo(Message->easy_handle, CURLINFO_PRIVATE, &T);
    finish(*T, T->replyAfter(Message->data.result, ExpectsGoodbyes));
  }
  readIdleConnections();
  return llvm::Error::success();
}

llvm::Error Client::poll(Seconds Limit, llvm::ArrayRef<int> Others) {
  std::vector<curl_waitfd> Watched;
  for (const int Other : Others)
    Watched.push_back({Other, CURL_WAIT_POLLIN, 0});
  for (const Descriptor &Socket : Idle)
    Watched.push_back({Socket.get(), CURL_WAIT_POLLIN, 0});
  const int Milliseconds = std::ceil(std::clamp(Limit.count(), 0.0, 1.0) * 1e3);
  if (llvm::Error Failed = errorOf(curl_multi_poll(
          Multi, Watched.data(), Watched.size(), Milliseconds, nullptr)))
    return Failed;
  return advance();
}

} // namespace shutdown_tidy::drill
