// Completions. A function that can throw says so in its type; the exception itself waits in the VM.
#pragma once

#include "js/heap/value.hpp"

#include <type_traits>
#include <utility>

namespace loopline::js {

/// The sign that an exception is pending in the VM, or that the run has been stopped.
struct Thrown {};

// NOLINTBEGIN(google-explicit-constructor): `return value;` and `return vm.type_error(...);` both make a Result.

/// A T, or Thrown.
template <typename T>
class [[nodiscard]] Result {
public:
  Result(Thrown) {}
  template <typename From = T>
    requires std::is_convertible_v<From, T>
  Result(From&& value) : value_(std::forward<From>(value)), is_ok_(true) {}

  [[nodiscard]] bool ok() const { return is_ok_; }
  T take() { return std::move(value_); }

private:
  T value_{};
  bool is_ok_ = false;
};

template <>
class [[nodiscard]] Result<void> {
public:
  Result() = default;
  Result(Thrown) : is_ok_(false) {}

  [[nodiscard]] bool ok() const { return is_ok_; }
  void take() const {}

private:
  bool is_ok_ = true;
};

/// One word, so that it is returned in a register.
template <>
class [[nodiscard]] Result<Value> {
public:
  Result(Thrown) : value_(thrown) {}
  Result(Value value) : value_(value) {}
  template <typename T>
  Result(T* cell) : value_(cell) {}
  template <typename T>
  Result(Result<T*> other) : value_(other.ok() ? Value(other.take()) : thrown) {}

  [[nodiscard]] bool ok() const { return value_ != thrown; }
  Value take() { return value_; }

private:
  static constexpr Value thrown = Value::from_bits(Value::hole().bits() + 1);
  Value value_;
};

// NOLINTEND(google-explicit-constructor)

} // namespace loopline::js

/// The specification's `?`: the value of a Result, or a return that passes its exception on. In a Task, use co_await.
#define TRY(...)                                                                                                       \
  __extension__({                                                                                                      \
    auto tried = (__VA_ARGS__);                                                                                        \
    if (!tried.ok()) [[unlikely]]                                                                                      \
      return ::loopline::js::Thrown{};                                                                                 \
    tried.take();                                                                                                      \
  })
