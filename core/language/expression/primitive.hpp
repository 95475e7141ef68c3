// The scalar functions of which every expression is made. kernels.hpp makes one from a struct that gives its formula.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "math/arrays.hpp"
#include "math/random.hpp"

namespace ideal::language {

class Expr;
using Exprs = std::span<const Expr>;
using Numbers = std::span<const double>;

/// A place in a program's buffer.
using Slot = std::uint32_t;
/// Many calls of one primitive. Each is the result's slot and then the arguments' slots, with their number in between
/// where the primitive takes any number.
using Calls = std::span<const Slot>;

/// What a running program works on.
struct Frame {
  double* values;
  /// The derivative of the program's sum by each value.
  double* adjoints;
  /// Slots below this one hold constants.
  Slot constants;
  Rng* rng;
  std::vector<double>* scratch;
};

/// How a primitive's result depends on its arguments.
enum class Response : std::uint8_t {
  smooth,
  /// It is flat between jumps, which a gradient doesn't see.
  stepped,
  /// It is flat wherever the model makes sense.
  flat,
  /// It is a draw, so is never folded to a constant.
  random,
};

enum class Whole : std::uint8_t { never, ifArgumentsAre, always };

struct Primitive {
  std::string_view name;
  /// 0 for any number of arguments.
  int arity;
  Response response;
  Whole whole;
  /// Roughly, in additions.
  int cost;
  double (*value)(Numbers);
  /// Bounds on the result, given bounds on the arguments.
  Interval (*range)(std::span<const Interval>);
  /// A simpler expression with the same value, if there is one. May be null.
  std::optional<Expr> (*simplified)(Exprs);
  void (*forward)(Calls, const Frame&);
  /// Adds to the arguments' adjoints. Null unless the response is smooth.
  void (*backward)(Calls, const Frame&);
};

}  // namespace ideal::language
