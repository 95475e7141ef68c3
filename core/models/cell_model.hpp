// The short way to write a model of a task with two locations. `twoAlternativeModel` supplies the rest.
#pragma once

#include <array>
#include <concepts>
#include <string_view>

#include "models/cells.hpp"
#include "models/parameter.hpp"
#include "observers/trial.hpp"

namespace ideal {

/// One value for each of a model's parameters, in the order that it lists them.
template <class M, class T>
using ValuesOf = std::array<T, std::tuple_size_v<decltype(M::parameters(1.0))>>;

template <class C, class T>
concept Chance = requires(const C chance) {
  { chance.correct() } -> std::same_as<T>;
  { chance.wrong() } -> std::same_as<T>;
  { chance.logCorrect() } -> std::same_as<T>;
  { chance.logWrong() } -> std::same_as<T>;
};

/// A model that gives each cell a chance of a correct answer. From this alone come its likelihood and gradient,
/// every method of inference, fixing, prediction and simulation.
template <class M>
concept CellModel = requires(double largestLevel, ValuesOf<M, double> values, Cell cell) {
  { M::name } -> std::convertible_to<std::string_view>;
  /// Priors are scaled by the largest level, so that the answer does not depend on its units.
  { M::parameters(largestLevel)[0] } -> std::convertible_to<Parameter>;
  /// A template on its scalar. What all cells share is worked out once, outside the function that it returns.
  { M::curve(values)(cell) } -> Chance<double>;
  /// The same model as a mechanism, which simulation runs trial by trial.
  { M::observer(values) } -> TwoAlternativeObserver;
};

}  // namespace ideal
