#pragma once

#include "math/scalar.hpp"

namespace ideal {

/// The chances of a correct answer and of a wrong one. Give both, so that the smaller is not lost to rounding.
template <class T>
class PlainChance {
 public:
  // The floor keeps the likelihood finite where fixed asymptotes make an answer all but impossible.
  PlainChance(const T& correct, const T& wrong) : correct_(correct + 1e-200), wrong_(wrong + 1e-200) {}

  T correct() const { return correct_; }
  T wrong() const { return wrong_; }
  T logCorrect() const { return log(correct_); }
  T logWrong() const { return log(wrong_); }

 private:
  T correct_;
  T wrong_;
};

}  // namespace ideal
