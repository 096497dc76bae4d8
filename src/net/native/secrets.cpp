#include "net/native/secrets.hpp"

#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "core/problem.hpp"

namespace net::native {

core::Bytes secure_random(std::size_t count) {
  core::Bytes bytes(count);
  if (RAND_bytes(bytes.data(), static_cast<int>(count)) != 1)
    throw core::Error("the system has no random numbers");
  return bytes;
}

core::Bytes keyed_digest(const core::Bytes& key, std::string_view text) {
  core::Bytes digest(SHA256_DIGEST_LENGTH);
  if (HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()),
           reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data(),
           nullptr) == nullptr)
    throw core::Error("the system has no SHA-256");
  return digest;
}

}  // namespace net::native
