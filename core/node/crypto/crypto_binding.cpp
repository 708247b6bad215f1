// binding('crypto'): true results, charged as work. The library has checked the arguments, and accounts for the
// virtual time of a key derivation itself, since that may pass on a pool thread.
#include "host/bindings/bytes.hpp"
#include "host/thread.hpp"
#include "js/vm/operations.hpp"
#include "node/bindings.hpp"
#include "node/crypto/digests.hpp"

#include <cmath>

namespace loopline::node {
namespace {

using host::byte_view;

constexpr double work_per_hmac_byte = 1.25;
constexpr double work_per_scrypt_block = 50;

js::Result<std::string> algorithm_of(js::VM& vm, js::Value value) {
  std::string name = TRY(js::to_text(vm, value));
  if (!Hasher::named(name)) return vm.refuse("the hash " + name, "sha256");
  return name;
}

/// digest(algorithm, data, key?) is an HMAC if there is a key.
js::Result<js::Value> digest(js::VM& vm, const js::Arguments& arguments) {
  const std::string algorithm = TRY(algorithm_of(vm, arguments[0]));
  const std::string_view data = byte_view(arguments[1]);
  TRY(vm.charge(static_cast<std::int64_t>(data.size()) + 100));
  std::string result;
  if (arguments[2].is_undefined())
    Hasher::named(algorithm)->digest_with(data, result);
  else
    Hmac(algorithm, byte_view(arguments[2])).sign(data, result);
  return host::make_buffer(vm, result);
}

/// What `compute` gives, which a rerun finds in the store. The work counts either way, so that runs stay alike.
js::Result<js::Value> derive(js::VM& vm, js::Value identity, double work, const std::function<std::string()>& compute) {
  host::Thread& thread = host::Thread::of(vm);
  TRY(thread.charge_untimed(static_cast<std::int64_t>(std::min(work, js::max_safe_integer))));
  return host::make_buffer(vm, thread.session.store.remember(TRY(js::to_text(vm, identity)), compute));
}

/// pbkdf2(identity, password, salt, length, iterations, algorithm), where the identity is text made of the rest.
js::Result<js::Value> derive_pbkdf2(js::VM& vm, const js::Arguments& arguments) {
  const std::uint32_t length = TRY(js::to_uint32(vm, arguments[3]));
  const std::uint32_t iterations = TRY(js::to_uint32(vm, arguments[4]));
  const Hmac keyed(TRY(algorithm_of(vm, arguments[5])), byte_view(arguments[1]));
  TRY(vm.check_memory(length));
  std::string sample;
  keyed.sign("", sample);
  const auto block_size = static_cast<double>(sample.size());
  const double work = std::ceil(length / block_size) * block_size * iterations * work_per_hmac_byte;
  return derive(vm, arguments[0], work, [&] { return pbkdf2(keyed, byte_view(arguments[2]), iterations, length); });
}

/// scrypt(identity, password, salt, length, N, r, p)
js::Result<js::Value> derive_scrypt(js::VM& vm, const js::Arguments& arguments) {
  const std::uint32_t length = TRY(js::to_uint32(vm, arguments[3]));
  const std::uint32_t cost = TRY(js::to_uint32(vm, arguments[4]));
  const std::uint32_t block_size = TRY(js::to_uint32(vm, arguments[5]));
  const std::uint32_t lanes = TRY(js::to_uint32(vm, arguments[6]));
  TRY(vm.check_memory(128.0 * block_size * (cost + 2.0 * lanes) + length));
  return derive(vm, arguments[0], work_per_scrypt_block * cost * block_size * lanes + length, [&] {
    return scrypt(byte_view(arguments[1]), byte_view(arguments[2]), {cost, block_size, lanes}, length);
  });
}

/// fillRandom(bytes), from the run's seeded source.
js::Result<js::Value> fill_random(js::VM& vm, const js::Arguments& arguments) {
  const std::span<std::uint8_t> bytes = js::bytes_of(arguments[0]).value_or(std::span<std::uint8_t>());
  TRY(vm.charge(static_cast<std::int64_t>(bytes.size() / 4)));
  for (std::uint8_t& byte : bytes)
    byte = static_cast<std::uint8_t>(vm.host.random() * 256);
  return js::Value();
}

constexpr js::Member members[] = {
    js::method("digest", 3, digest),
    js::method("pbkdf2", 6, derive_pbkdf2),
    js::method("scrypt", 7, derive_scrypt),
    js::method("fillRandom", 1, fill_random),
};

} // namespace

constinit const js::Builtin crypto_binding = {.members = members};

} // namespace loopline::node
