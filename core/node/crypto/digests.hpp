// Hashes and the key derivations built on them. Bytes are held in strings.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace loopline::node {

/// A hash in progress.
class Hasher {
public:
  /// A hasher for an algorithm by its lower-case name, such as "sha256", or null.
  static std::unique_ptr<Hasher> named(std::string_view name);
  virtual ~Hasher() = default;

  [[nodiscard]] virtual std::size_t block_size() const = 0;
  virtual void update(std::string_view bytes) = 0;
  /// Puts the digest of what was given so far, followed by `last`, in `digest`, which may hold `last`.
  virtual void digest_with(std::string_view last, std::string& digest) const = 0;
};

/// https://www.rfc-editor.org/rfc/rfc2104
class Hmac {
public:
  /// `algorithm` must be one that `Hasher::named` knows.
  Hmac(std::string_view algorithm, std::string_view key);

  /// Puts the code of `message` in `code`, which may hold the message.
  void sign(std::string_view message, std::string& code) const;

private:
  std::unique_ptr<Hasher> inner_;
  std::unique_ptr<Hasher> outer_;
};

/// https://www.rfc-editor.org/rfc/rfc8018#section-5.2
std::string pbkdf2(const Hmac& keyed, std::string_view salt, std::uint32_t iterations, std::size_t length);

struct ScryptParameters {
  std::size_t cost; ///< N, a power of two.
  std::size_t block_size;
  std::size_t parallelization;
};

/// https://www.rfc-editor.org/rfc/rfc7914
std::string scrypt(std::string_view password, std::string_view salt, const ScryptParameters& parameters,
                   std::size_t length);

} // namespace loopline::node
