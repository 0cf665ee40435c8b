//===- Loopback.cpp - Where the drill may send requests -------------------===//

#include "tool/drill/Loopback.h"
#include <arpa/inet.h>
#include <curl/curl.h>
#include <memory>

using llvm::StringRef;

namespace shutdown_tidy::drill {

static std::string partOf(CURLU *Url, CURLUPart Part) {
  char *Text = nullptr;
  if (curl_url_get(Url, Part, &Text, 0) != CURLUE_OK)
    return "";
  std::string Result = Text;
  curl_free(Text);
  return Result;
}

static bool isLoopback(StringRef Host) {
  in_addr V4{};
  if (inet_pton(AF_INET, Host.str().c_str(), &V4) == 1)
    return ntohl(V4.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
  in6_addr V6{};
  if (inet_pton(AF_INET6, Host.trim("[]").str().c_str(), &V6) == 1)
    return IN6_IS_ADDR_LOOPBACK(&V6);
  return Host.equals_insensitive("localhost");
}

llvm::Error requireLoopback(const std::string &Url) {
  // The parser that will read it for the request, so the two cannot disagree.
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> Parsed(
      curl_url(), curl_url_cleanup);
  const bool IsUrl = curl_url_set(Parsed.get(), CURLUPART_URL, Url.c_str(),
                                  CURLU_GUESS_SCHEME) == CURLUE_OK;
  const std::string Scheme = partOf(Parsed.get(), CURLUPART_SCHEME);
  if (!IsUrl || (Scheme != "http" && Scheme != "https"))
    return llvm::createStringError("'" + Url + "' is not an HTTP or HTTPS URL");
  if (!isLoopback(partOf(Parsed.get(), CURLUPART_HOST)))
    return llvm::createStringError(
        "'" + Url +
        "' is not on loopback; the drill sends only to localhost, 127.0.0.0/8 "
        "and [::1]");
  return llvm::Error::success();
}

} // namespace shutdown_tidy::drill
