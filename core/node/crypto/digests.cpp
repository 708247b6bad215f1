#include "node/crypto/digests.hpp"

#include <boost/hash2/md5.hpp>
#include <boost/hash2/sha1.hpp>
#include <boost/hash2/sha2.hpp>

namespace loopline::node {
namespace {

template <typename Algorithm>
class HasherOf final : public Hasher {
public:
  [[nodiscard]] std::size_t block_size() const override { return Algorithm::block_size; }
  void update(std::string_view bytes) override { state_.update(bytes.data(), bytes.size()); }

  void digest_with(std::string_view last, std::string& digest) const override {
    Algorithm state = state_;
    state.update(last.data(), last.size());
    const auto result = state.result();
    digest.assign(reinterpret_cast<const char*>(result.data()), result.size());
  }

private:
  Algorithm state_;
};

/// Starts `hasher` with a block of `key`, each byte of it flipped by `mask`.
void start_with_key(Hasher& hasher, std::string key, char mask) {
  key.resize(hasher.block_size());
  for (char& byte : key)
    byte = static_cast<char>(byte ^ mask);
  hasher.update(key);
}

} // namespace

std::unique_ptr<Hasher> Hasher::named(std::string_view name) {
  namespace hash2 = boost::hash2;
  if (name == "md5") return std::make_unique<HasherOf<hash2::md5_128>>();
  if (name == "sha1") return std::make_unique<HasherOf<hash2::sha1_160>>();
  if (name == "sha224") return std::make_unique<HasherOf<hash2::sha2_224>>();
  if (name == "sha256") return std::make_unique<HasherOf<hash2::sha2_256>>();
  if (name == "sha384") return std::make_unique<HasherOf<hash2::sha2_384>>();
  if (name == "sha512") return std::make_unique<HasherOf<hash2::sha2_512>>();
  return nullptr;
}

Hmac::Hmac(std::string_view algorithm, std::string_view key)
    : inner_(Hasher::named(algorithm)), outer_(Hasher::named(algorithm)) {
  std::string fitting(key);
  if (key.size() > inner_->block_size()) inner_->digest_with(key, fitting);
  start_with_key(*inner_, fitting, 0x36);
  start_with_key(*outer_, fitting, 0x5C);
}

void Hmac::sign(std::string_view message, std::string& code) const {
  inner_->digest_with(message, code);
  outer_->digest_with(code, code);
}

std::string pbkdf2(const Hmac& keyed, std::string_view salt, std::uint32_t iterations, std::size_t length) {
  std::string key;
  for (std::uint32_t number = 1; key.size() < length; ++number) {
    std::string link(salt);
    for (const unsigned shift : {24U, 16U, 8U, 0U})
      link += static_cast<char>(number >> shift);
    keyed.sign(link, link);
    std::string block = link;
    for (std::uint32_t iteration = 1; iteration < iterations; ++iteration) {
      keyed.sign(link, link);
      for (std::size_t index = 0; index < block.size(); ++index)
        block[index] = static_cast<char>(block[index] ^ link[index]);
    }
    key += block;
  }
  key.resize(length);
  return key;
}

} // namespace loopline::node
