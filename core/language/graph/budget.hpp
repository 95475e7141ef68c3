// The limits on a model's size. Each is asked before the memory or the time is taken.
#pragma once

#include "math/require.hpp"

namespace ideal::language {

inline constexpr double mostNodes = 5e6;
inline constexpr double mostUnknowns = 1e5;
/// Of one kind.
inline constexpr std::size_t mostWarnings = 10;

class ExpansionBudget {
 public:
  /// The text that is being expanded, to which a refusal points.
  const SourceSpan* focus = nullptr;

  /// Of one array or loop, or of what is held at one time.
  void requireRoom(double nodes) const {
    if (!(nodes <= mostNodes)) refuseNodes();
  }
  void requireUnknowns(double more) const {
    if (unknowns_ + more > mostUnknowns) refuseUnknowns();
  }

  void addElements(double count) { requireRoom(elements_ += count); }
  void addDefinitions(double count) { requireRoom(definitions_ += count); }
  /// Loops within loops pass more often than they define.
  void addPasses(double count) { requireRoom((passes_ += count) / 2); }
  void addUnknown() {
    requireUnknowns(1);
    ++unknowns_;
  }
  /// A step is about one operation on one element.
  void addSteps(double count) {
    steps_ += count;
    if (steps_ > mostSteps) refuseSteps();
  }

 private:
  /// A few seconds' worth.
  static constexpr double mostSteps = 2e8;

  [[noreturn]] void refuseNodes() const { throw Refusal(message<"tooManyNodes">(), *focus); }
  [[noreturn]] void refuseUnknowns() const { throw Refusal(message<"tooManyUnknowns">(), *focus); }
  [[noreturn]] void refuseSteps() const { throw Refusal(message<"tooManySteps">(), *focus); }

  double elements_ = 0;
  double definitions_ = 0;
  double passes_ = 0;
  double unknowns_ = 0;
  double steps_ = 0;
};

}  // namespace ideal::language
