#include "js/heap/heap.hpp"
#include "js/heap/root.hpp"
#include "js/heap/value_buffer.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace loopline::js {
namespace {

/// A cell that counts itself while it lives.
class Link final : public Cell {
public:
  Link(int& alive, Link* next) : next(next), alive_(alive) { ++alive_; }
  ~Link() override { --alive_; }
  void scan(Marker& marker) override { marker.mark(next); }
  Link* next;

private:
  int& alive_;
};

struct Fixture {
  Link* link(Link* next = nullptr) { return heap.make_with_extra<Link>(0, alive, next); }
  void collect() {
    heap.collect([](void*) {}, nullptr);
  }

  int alive = 0;
  Heap heap{std::size_t{1} << 20U, false};
};

TEST_CASE("a number is an integer only where that loses nothing") {
  CHECK(Value::number(-7).is_int());
  CHECK(Value::number(2147483648.0).is_double());
  CHECK(std::signbit(Value::number(-0.0).as_number()));
}

TEST_CASE("a NaN from memory cannot pass for a pointer") {
  CHECK(Value::number(std::bit_cast<double>(0xFFFE'0000'0000'1234)) == Value::nan());
}

TEST_CASE_FIXTURE(Fixture, "a collection keeps what a root reaches and frees the rest, cycles included") {
  const Root<Link*> kept(heap, link(link()));
  Link* cycle = link();
  cycle->next = link(cycle);
  collect();
  CHECK(alive == 2);
}

TEST_CASE_FIXTURE(Fixture, "a copy of a root is a root") {
  Root<Link*> copy;
  copy = Root<Link*>(heap, link());
  collect();
  CHECK(alive == 1);
  copy = {};
  collect();
  CHECK(alive == 0);
}

TEST_CASE_FIXTURE(Fixture, "pinning spares older cells, and unpinning asks for the collection that frees them") {
  link();
  const std::size_t previous = heap.pin();
  link();
  collect();
  CHECK(alive == 1);
  CHECK_FALSE(heap.wants_collection());
  heap.unpin(previous);
  CHECK(heap.wants_collection());
  collect();
  CHECK(alive == 0);
}

TEST_CASE_FIXTURE(Fixture, "only live cells exhaust the heap, however long their chain") {
  Root<Link*> chain(heap, nullptr);
  constexpr int past_the_limit = 80'000;
  for (int i = 0; i < past_the_limit; ++i)
    link();
  collect();
  CHECK_FALSE(heap.is_exhausted());
  for (int i = 0; i < past_the_limit; ++i)
    *chain = link(*chain);
  collect();
  CHECK(heap.is_exhausted());
}

TEST_CASE_FIXTURE(Fixture, "a buffer used as a queue keeps its order") {
  ValueBuffer buffer;
  for (int i = 0; i < 100; ++i) {
    buffer.push(heap, Value::integer(2 * i));
    buffer.push(heap, Value::integer((2 * i) + 1));
    REQUIRE(buffer.shift().as_int() == i);
  }
  CHECK(buffer.size() == 100);
  buffer.release(heap);
}

} // namespace
} // namespace loopline::js
