#pragma once

#include <type_traits>
#include <utility>

namespace ideal {

// NOLINTBEGIN(*-explicit-*): it stands in for a T

/// A field that a request may leave out, and which then keeps its initial value: `Defaulted<int> chains = 4`.
/// It reads as a `T`. Where a template can't see that, write `*chains`.
template <class T>
class Defaulted {
 public:
  constexpr Defaulted(T value = {}) : value_(value) {}

  constexpr operator T() const { return value_; }
  constexpr T operator*() const { return value_; }

 private:
  T value_;
};

template <class T>
  requires std::is_class_v<T>
class Defaulted<T> : public T {
 public:
  using T::T;
  constexpr Defaulted() : T{} {}
  constexpr Defaulted(T value) : T(std::move(value)) {}

  constexpr const T& operator*() const { return *this; }
};

// NOLINTEND(*-explicit-*)

}  // namespace ideal
