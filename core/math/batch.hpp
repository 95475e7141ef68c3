// Eight numbers that go through an equation together.
#pragma once

#include <array>
#include <functional>
#include <xsimd/xsimd.hpp>

#include "math/arrays.hpp"

namespace ideal {

inline constexpr Index lanes = 8;

/// Several SIMD registers side by side. WebAssembly's hold two doubles each, and one alone would leave the processor
/// waiting on every step of a polynomial.
template <class Register>
struct Wide {
  static constexpr std::size_t count = lanes / Register::size;

  std::array<Register, count> registers;
};

/// Applies `operation` register by register.
template <class Operation, class... Arguments>
[[gnu::always_inline]] inline auto eachRegister(Operation operation, const Arguments&... arguments) {
  Wide<decltype(operation(arguments.registers[0]...))> result;
  for (std::size_t i = 0; i < result.count; ++i) result.registers[i] = operation(arguments.registers[i]...);
  return result;
}

using Register = xsimd::batch<double>;
using Mask = Wide<xsimd::batch_bool<double>>;

struct Batch : Wide<Register> {
  /// Left unset, as a double would be.
  Batch() = default;
  // NOLINTBEGIN(google-explicit-constructor): a constant in an equation stands for itself in every lane.
  Batch(double constant) { registers.fill(Register(constant)); }
  Batch(const Wide& wide) : Wide(wide) {}
  // NOLINTEND(google-explicit-constructor)

  /// Where `filled` is less than a whole batch, the other lanes repeat the first.
  static Batch load(const double* source, Index filled = lanes);
  void store(double* target, Index filled = lanes) const;
  double get(std::size_t lane) const { return registers[lane / Register::size].get(lane % Register::size); }

  friend Batch operator-(const Batch& x) { return eachRegister(std::negate{}, x); }
  friend Batch operator+(const Batch& x, const Batch& y) { return eachRegister(std::plus{}, x, y); }
  friend Batch operator-(const Batch& x, const Batch& y) { return eachRegister(std::minus{}, x, y); }
  friend Batch operator*(const Batch& x, const Batch& y) { return eachRegister(std::multiplies{}, x, y); }
  friend Batch operator/(const Batch& x, const Batch& y) { return eachRegister(std::divides{}, x, y); }
  friend Mask operator<(const Batch& x, const Batch& y) { return eachRegister(std::less{}, x, y); }
  friend Mask operator>(const Batch& x, const Batch& y) { return y < x; }

 private:
  static Batch loadFew(const double* source, Index filled);
  void storeFew(double* target, Index filled) const;
};

inline Batch Batch::load(const double* source, Index filled) {
  if (filled < lanes) return loadFew(source, filled);
  Batch batch;
  for (std::size_t i = 0; i < count; ++i) batch.registers[i] = Register::load_unaligned(source + i * Register::size);
  return batch;
}

inline void Batch::store(double* target, Index filled) const {
  if (filled < lanes) {
    storeFew(target, filled);
  } else {
    for (std::size_t i = 0; i < count; ++i) registers[i].store_unaligned(target + i * Register::size);
  }
}

inline bool any(const Mask& mask) {
  auto either = mask.registers[0];
  for (std::size_t i = 1; i < Mask::count; ++i) either = either | mask.registers[i];
  return xsimd::any(either);
}

inline Batch select(const Mask& mask, const Batch& ifTrue, const Batch& ifFalse) {
  return eachRegister([](auto... each) { return xsimd::select(each...); }, mask, ifTrue, ifFalse);
}

inline Batch abs(const Batch& x) {
  return eachRegister([](Register each) { return xsimd::abs(each); }, x);
}

inline Batch sqrt(const Batch& x) {
  return eachRegister([](Register each) { return xsimd::sqrt(each); }, x);
}

/// These have a relative error under 2 × 10⁻¹⁵. `exp` gives 0 below 10⁻³⁰⁷ and ∞ above 10³⁰⁸.
Batch exp(const Batch& x);
Batch log(const Batch& x);
Batch log1p(const Batch& x);

/// Sets `out[i]` from row `i`, a batch of rows at a time. `function` is given a way to load each column.
template <class Function>
void mapRows(const Eigen::Ref<const Matrix>& rows, Eigen::Ref<Array> out, Function function) {
  for (Index first = 0; first < rows.rows(); first += lanes) {
    const Index filled = rows.rows() - first;
    const Batch result = function([&](Index column) { return Batch::load(rows.col(column).data() + first, filled); });
    result.store(&out[first], filled);
  }
}

/// The same, into a new array.
Array mapRows(const Matrix& rows, auto function) {
  Array out(rows.rows());
  mapRows(rows, out, function);
  return out;
}

// Eigen has no SIMD in WebAssembly, so these stand in for its own where arrays are long.
Array exponentials(Array values);
Array logarithms(Array values);
double dot(const Eigen::Ref<const Array>& x, const Eigen::Ref<const Array>& y);

}  // namespace ideal
