// A model with its data, as a graph of scalar nodes.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "language/distributions/law.hpp"
#include "language/expression/expr_array.hpp"
#include "math/named.hpp"
#include "math/require.hpp"

namespace ideal::language {

/// Something that the user should know, with the place in the model's text that it is about.
struct Remark {
  Message message;
  std::optional<SourceSpan> span{};
};

/// A name in the model.
struct ModelVariable {
  std::string name;
  /// An element that neither the data nor the model gives is a constant that is not a number.
  ExprArray value;
  /// Whether it stands on the left of a `~` in the model block.
  bool random = false;
  /// Random, and no other random variable depends on it: what an experiment would measure.
  bool outcome = false;
  /// It repeats an observed variable, for prediction.
  bool replicate = false;
};

/// One `~`, on one pass through its loops.
struct RandomRelation {
  /// A place in `variables`.
  std::uint32_t variable;
  /// The places in that variable of the first and last elements of the left side.
  std::uint32_t first;
  std::uint32_t last;
  /// The passes through one statement share this.
  SourceSpan span;
};

struct RandomNode {
  Law law;
  /// A constant if it is observed, and otherwise a variable of the graph, whose range is that of the law's support.
  Expr value;
  /// A place in `relations`. A multivariate relation has several nodes.
  std::uint32_t relation;
  /// Its place in the relation's variable. An auxiliary unknown has none.
  std::optional<std::uint32_t> element;
};

struct ExpandedModel {
  std::unique_ptr<Graph> graph = std::make_unique<Graph>();
  std::vector<ModelVariable> variables;
  std::vector<RandomRelation> relations;
  /// A node's law depends only on the unknowns of earlier nodes.
  std::vector<RandomNode> nodes;
  std::vector<Remark> warnings;
};

/// As JAGS writes it: `b[1,2]`, but plain `rho` for an array of one.
std::string nameOf(const ModelVariable& variable, std::size_t element);
/// Such as `y[3]`, or `counts[2,1:4]`.
std::string nameOf(const ExpandedModel& model, const RandomRelation& relation);

/// An element of a variable.
struct ElementPlace {
  std::uint32_t variable;
  std::uint32_t element;
};

/// The elements that have a value, of a variable or a slice such as `b[1,2:5]`. Refuses one that the model lacks.
std::vector<ElementPlace> elementsOf(const ExpandedModel& model, const std::string& slice);

}  // namespace ideal::language
