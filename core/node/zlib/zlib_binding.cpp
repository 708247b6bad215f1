// binding('zlib'): raw DEFLATE streams, from Boost's port of zlib, and the two checksums. The library adds the gzip and
// zlib framing, and accounts for the virtual time.
#include "host/bindings/bytes.hpp"
#include "host/thread.hpp"
#include "js/vm/operations.hpp"
#include "node/bindings.hpp"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>

namespace loopline::node {
namespace {

namespace zlib = boost::beast::zlib;
using boost::system::error_code;

constexpr std::size_t piece_size = std::size_t{64} << 10U;

/// What each of zlib's flush values means.
constexpr zlib::Flush flushes[] = {zlib::Flush::none, zlib::Flush::partial, zlib::Flush::sync,
                                   zlib::Flush::full, zlib::Flush::finish,  zlib::Flush::block};

/// zlib's words for each fault, which Node passes on.
constexpr std::pair<zlib::error, std::string_view> fault_messages[] = {
    {zlib::error::invalid_block_type, "invalid block type"},
    {zlib::error::invalid_stored_length, "invalid stored block lengths"},
    {zlib::error::too_many_symbols, "too many length or distance symbols"},
    {zlib::error::invalid_bit_length_repeat, "invalid bit length repeat"},
    {zlib::error::missing_eob, "invalid code -- missing end-of-block"},
    {zlib::error::invalid_literal_length, "invalid literal/length code"},
    {zlib::error::invalid_distance_code, "invalid distance code"},
    {zlib::error::invalid_distance, "invalid distance too far back"},
};

template <typename Stream>
class Coder final : public js::TaggedObject<Coder<Stream>> {
public:
  explicit Coder(js::VM& vm) : js::TaggedObject<Coder>(vm, nullptr) {}

  /// Runs until `input` is used up, the stream ends or it fails.
  js::Result<error_code> run(js::VM& vm, std::string_view input, zlib::Flush flush, std::string& output) {
    state.next_in = input.data();
    state.avail_in = input.size();
    error_code outcome;
    do {
      TRY(vm.check_memory(static_cast<double>(output.size() + piece_size)));
      const std::size_t before = output.size();
      output.resize(before + piece_size);
      state.next_out = output.data() + before;
      state.avail_out = piece_size;
      stream->write(state, flush, outcome);
      output.resize(output.size() - state.avail_out);
    } while (!outcome && state.avail_out == 0);
    TRY(host::Thread::of(vm).charge_untimed(static_cast<std::int64_t>(input.size() * 2 + output.size() / 2)));
    return outcome == zlib::error::need_buffers ? error_code() : outcome;
  }

  /// Input that was given and not needed. The inflater reads a little ahead, and reports the bits that it holds.
  [[nodiscard]] std::size_t unused() const {
    return state.avail_in + static_cast<std::size_t>(state.data_type % 64 / 8);
  }

  std::unique_ptr<Stream> stream = std::make_unique<Stream>();
  zlib::z_params state{};
};

using Deflater = Coder<zlib::deflate_stream>;
using Inflater = Coder<zlib::inflate_stream>;

/// createDeflater(level, windowBits, memLevel, strategy), all in zlib's ranges.
js::Result<js::Value> create_deflater(js::VM& vm, const js::Arguments& arguments) {
  const int level = TRY(js::to_int32(vm, arguments[0]));
  const int window_bits = TRY(js::to_int32(vm, arguments[1]));
  const int memory_level = TRY(js::to_int32(vm, arguments[2]));
  const auto strategy = static_cast<zlib::Strategy>(TRY(js::to_int32(vm, arguments[3])));
  auto* deflater = vm.make<Deflater>(vm);
  deflater->stream->reset(level, window_bits, memory_level, strategy);
  return deflater;
}

/// deflate(deflater, input, flush) gives the output so far. After the finishing flush it frees the deflater's tables.
js::Result<js::Value> deflate(js::VM& vm, const js::Arguments& arguments) {
  auto* deflater = arguments[0].as<Deflater>();
  const zlib::Flush flush = flushes[TRY(js::to_uint32(vm, arguments[2])) % std::size(flushes)];
  std::string output;
  if (deflater != nullptr && deflater->stream) {
    TRY(deflater->run(vm, host::byte_view(arguments[1]), flush, output));
    if (flush == zlib::Flush::finish) deflater->stream.reset();
  }
  return host::make_buffer(vm, output);
}

js::Result<js::Value> create_inflater(js::VM& vm, const js::Arguments& /*arguments*/) {
  return vm.make<Inflater>(vm);
}

/// inflate(inflater, input, isLast) gives `{ output, unused?, fault? }`, with `unused` once the stream has ended.
js::Result<js::Value> inflate(js::VM& vm, const js::Arguments& arguments) {
  auto* inflater = arguments[0].as<Inflater>();
  if (inflater == nullptr) return js::Value();
  std::string output;
  error_code outcome = TRY(inflater->run(vm, host::byte_view(arguments[1]), zlib::Flush::sync, output));
  std::size_t unused = inflater->unused();
  if (!outcome && js::to_boolean(arguments[2])) {
    // To see the last code, the inflater may have to read ahead of the last byte.
    constexpr std::string_view padding("\0\0", 2);
    std::string tail;
    const error_code padded = TRY(inflater->run(vm, padding, zlib::Flush::sync, tail));
    if (padded == zlib::error::end_of_stream && inflater->unused() >= padding.size()) {
      outcome = padded;
      output += tail;
      unused = inflater->unused() - padding.size();
    }
  }
  js::Object* result = vm.object();
  result->put(vm, vm.key("output"), TRY(host::make_buffer(vm, output)));
  if (outcome == zlib::error::end_of_stream) {
    result->put(vm, vm.key("unused"), js::Value::number(static_cast<double>(unused)));
  } else if (outcome) {
    std::string_view message = "invalid code lengths set";
    for (const auto& [fault, words] : fault_messages)
      if (outcome == fault) message = words;
    result->put(vm, vm.key("fault"), vm.string(message));
  }
  return result;
}

/// crc32(bytes, previous)
js::Result<js::Value> crc32(js::VM& vm, const js::Arguments& arguments) {
  // Boost takes the remainder to start from with its bits in the opposite order.
  const std::uint32_t previous = ~TRY(js::to_uint32(vm, arguments[1]));
  std::uint32_t remainder = 0;
  for (unsigned bit = 0; bit < 32; ++bit)
    remainder = remainder << 1U | ((previous >> bit) & 1U);
  const std::string_view bytes = host::byte_view(arguments[0]);
  TRY(host::Thread::of(vm).charge_untimed(static_cast<std::int64_t>(bytes.size() / 4)));
  boost::crc_32_type crc(remainder);
  crc.process_bytes(bytes.data(), bytes.size());
  return js::Value::number(crc.checksum());
}

/// adler32(bytes, previous). https://www.rfc-editor.org/rfc/rfc1950#section-8
js::Result<js::Value> adler32(js::VM& vm, const js::Arguments& arguments) {
  constexpr std::uint32_t modulus = 65521;
  const std::uint32_t previous = TRY(js::to_uint32(vm, arguments[1]));
  const std::string_view bytes = host::byte_view(arguments[0]);
  TRY(host::Thread::of(vm).charge_untimed(static_cast<std::int64_t>(bytes.size() / 4)));
  std::uint32_t sum = previous & 0xFFFFU;
  std::uint32_t sum_of_sums = previous >> 16U;
  for (const char byte : bytes) {
    sum = (sum + static_cast<std::uint8_t>(byte)) % modulus;
    sum_of_sums = (sum_of_sums + sum) % modulus;
  }
  return js::Value::number(sum_of_sums << 16U | sum);
}

constexpr js::Member members[] = {
    js::method("createDeflater", 4, create_deflater),
    js::method("deflate", 3, deflate),
    js::method("createInflater", 0, create_inflater),
    js::method("inflate", 3, inflate),
    js::method("crc32", 2, crc32),
    js::method("adler32", 2, adler32),
};

} // namespace

constinit const js::Builtin zlib_binding = {.members = members};

} // namespace loopline::node
