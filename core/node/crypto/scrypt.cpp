#include "node/crypto/digests.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

namespace loopline::node {
namespace {

static_assert(std::endian::native == std::endian::little, "bytes are copied straight into words");

/// 64 bytes.
using Block = std::array<std::uint32_t, 16>;

void xor_into(Block& target, const Block& other) {
  for (std::size_t index = 0; index < target.size(); ++index)
    target[index] ^= other[index];
}

void quarter_round(std::uint32_t& a, std::uint32_t& b, std::uint32_t& c, std::uint32_t& d) {
  b ^= std::rotl(a + d, 7);
  c ^= std::rotl(b + a, 9);
  d ^= std::rotl(c + b, 13);
  a ^= std::rotl(d + c, 18);
}

/// https://www.rfc-editor.org/rfc/rfc7914#section-3
void salsa20_8(Block& block) {
  Block x = block;
  for (int round = 0; round < 8; round += 2) {
    quarter_round(x[0], x[4], x[8], x[12]);
    quarter_round(x[5], x[9], x[13], x[1]);
    quarter_round(x[10], x[14], x[2], x[6]);
    quarter_round(x[15], x[3], x[7], x[11]);
    quarter_round(x[0], x[1], x[2], x[3]);
    quarter_round(x[5], x[6], x[7], x[4]);
    quarter_round(x[10], x[11], x[8], x[9]);
    quarter_round(x[15], x[12], x[13], x[14]);
  }
  for (std::size_t index = 0; index < block.size(); ++index)
    block[index] += x[index];
}

/// https://www.rfc-editor.org/rfc/rfc7914#section-4
void block_mix(std::span<const Block> input, std::span<Block> output) {
  Block running = input.back();
  for (std::size_t index = 0; index < input.size(); ++index) {
    xor_into(running, input[index]);
    salsa20_8(running);
    output[index / 2 + (index % 2) * (input.size() / 2)] = running;
  }
}

/// https://www.rfc-editor.org/rfc/rfc7914#section-5
void ro_mix(std::span<Block> blocks, std::size_t cost) {
  const std::size_t width = blocks.size();
  std::vector<Block> table(cost * width);
  for (std::size_t row = 0; row < cost; ++row) {
    const std::span<Block> saved = std::span(table).subspan(row * width, width);
    std::ranges::copy(blocks, saved.begin());
    block_mix(saved, blocks);
  }
  std::vector<Block> mixed(width);
  for (std::size_t step = 0; step < cost; ++step) {
    const std::size_t row = blocks.back()[0] % cost;
    for (std::size_t index = 0; index < width; ++index)
      xor_into(mixed[index] = blocks[index], table[row * width + index]);
    block_mix(mixed, blocks);
  }
}

} // namespace

std::string scrypt(std::string_view password, std::string_view salt, const ScryptParameters& parameters,
                   std::size_t length) {
  const Hmac keyed("sha256", password);
  const std::size_t width = 2 * parameters.block_size;
  std::vector<Block> blocks(parameters.parallelization * width);
  std::string bytes = pbkdf2(keyed, salt, 1, blocks.size() * sizeof(Block));
  std::memcpy(blocks.data(), bytes.data(), bytes.size());
  for (std::size_t lane = 0; lane < parameters.parallelization; ++lane)
    ro_mix(std::span(blocks).subspan(lane * width, width), parameters.cost);
  std::memcpy(bytes.data(), blocks.data(), bytes.size());
  return pbkdf2(keyed, bytes, 1, length);
}

} // namespace loopline::node
