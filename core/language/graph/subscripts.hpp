// From the values of a variable's indices to its elements.
#pragma once

#include "language/graph/term_values.hpp"

namespace ideal::language {

/// An index that depends on unknowns.
struct RandomIndex {
  std::size_t dimension;
  Expr value;
  /// The least value that it can have within the array.
  int first;
};

struct Selection {
  /// For a random index, these cover every value that it can have within the array.
  std::vector<std::uint32_t> places;
  /// One for each of the variable's dimensions.
  Dimensions extents;
  std::vector<RandomIndex> random;
};

/// Each function takes a variable's term, whose indices must be current. It refuses any that the variable lacks.
class Subscripts {
 public:
  Subscripts(BlockScope& scope, const TermValues& values) : scope_(scope), values_(values) {}

  /// The place of its one element, in the usual case that every index is a whole number within the array.
  std::optional<std::uint32_t> plainPlace(TermId variable) const;
  /// Valid until the next call.
  const Selection& selection(TermId variable);
  /// With those of size 1 too, as `dim` gives them.
  Dimensions dimensionsOf(TermId variable);
  /// A constant value of one of its indices, whatever the variable's size.
  double wholeIndex(TermId variable, const Expr& index) const;

 private:
  // These add one dimension to the selection.
  void addFixed(TermId variable, std::size_t dimension);
  void addRandom(TermId variable, std::size_t dimension);
  void addExtent(std::size_t extent);

  bool takesEveryValue(const Expr& index) const;
  /// With the values of its indices, as in `x[3,]`.
  std::string written(TermId variable) const;

  BlockScope& scope_;
  const TermValues& values_;
  Selection found_;
  /// The size of the dimensions that it has so far.
  double size_ = 1;
  SlicePlaces places_;
  std::vector<int> indices_;
  /// The indices that have been warned of.
  std::vector<TermId> unbounded_;
};

/// Turns the values of the selected places into the slice, with each random index choosing among them.
void choose(const Selection& selection, ExprArray& values);

}  // namespace ideal::language
