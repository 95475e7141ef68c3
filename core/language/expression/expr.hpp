// Scalar expressions, as nodes of a graph in which equal expressions are one node.
#pragma once

#include <cmath>
#include <functional>
#include <initializer_list>

#include "language/expression/primitive.hpp"

namespace ideal::language {

/// A node's arguments always have lower numbers than the node.
using NodeId = std::uint32_t;
class Graph;

inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A number, or a node of a graph. Arithmetic on numbers alone gives a number and needs no graph, so a formula that is
/// written for expressions also serves as plain arithmetic.
class Expr {
 public:
  Expr(double number = 0) : number_(number) {}  // NOLINT(*-explicit-*): a number in a formula stands for itself

  bool isConstant() const { return graph_ == nullptr; }
  /// Whether it is this constant.
  bool is(double number) const { return isConstant() && number_ == number; }
  /// Whether it is a call of this primitive.
  bool is(const Primitive& called) const { return primitive() == &called; }
  bool isVariable() const { return !isConstant() && primitive() == nullptr; }
  bool isSame(const Expr& other) const {
    return isConstant() ? other.is(number_) : !other.isConstant() && id_ == other.id_;
  }

  /// Only a constant has a number, and only a node has a graph and an id.
  double number() const { return number_; }
  Graph& graph() const { return *graph_; }
  NodeId id() const { return id_; }

  /// Null for a constant or a variable.
  const Primitive* primitive() const;
  std::size_t arity() const;
  Expr argument(std::size_t index) const;

  /// Bounds on its value, which may be wider than they need be.
  Interval range() const;
  /// Whether it is known to be a whole number.
  bool isWhole() const;
  /// Whether it has a gradient by some continuous variable.
  bool isSmooth() const;

 private:
  friend class Graph;
  Expr(Graph* graph, NodeId id) : graph_(graph), id_(id) {}

  Graph* graph_ = nullptr;
  NodeId id_ = 0;
  double number_ = 0;
};

/// A `setting` is any real number that stays the same while a gradient is followed.
enum class VariableKind : std::uint8_t { continuous, discrete, setting };

class Graph {
 public:
  struct Node {
    /// A constant's range is its value.
    Interval range;
    const Primitive* primitive;
    std::uint32_t firstArgument;
    std::uint32_t arity : 29;
    bool constant : 1;
    bool whole : 1;
    bool smooth : 1;
    /// The first node that has this as its latest argument, or 0. Most nodes are found here, which is in the cache, and
    /// so are kept out of the table.
    NodeId firstUser = 0;
  };

  Graph();
  /// Expressions point to their graph.
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  Expr variable(VariableKind kind, Interval range = {-infinity, infinity});
  /// As it is given. `call` folds and simplifies first.
  Expr node(const Primitive& primitive, Exprs arguments);

  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  /// Valid until a node is added.
  std::span<const NodeId> arguments(NodeId id) const {
    return std::span(arguments_).subspan(nodes_[id].firstArgument, nodes_[id].arity);
  }
  Expr at(NodeId id) { return nodes_[id].constant ? Expr(nodes_[id].range[0]) : Expr(this, id); }
  /// Gives a constant a node too.
  NodeId idOf(const Expr& expression);

  /// The roots, and every node on which they depend, with arguments before their users. It doesn't go below a node
  /// at which it `stops`. Takes time in proportion to what it finds.
  std::vector<NodeId> below(Exprs roots, const std::function<bool(NodeId)>& stops = {});
  /// A node's place in what the last search found.
  std::uint32_t placeOf(NodeId id) const { return reached_[id].place; }

 private:
  struct Entry {
    std::uint32_t hash;
    NodeId id;
  };

  struct Reached {
    /// The number of the last search that reached the node.
    std::uint32_t search;
    std::uint32_t place;
  };

  Entry& entryFor(std::uint32_t hash, auto matches);
  NodeId add(const Node& node, Entry* entry, std::uint32_t hash);

  std::vector<Node> nodes_;
  std::vector<NodeId> arguments_;
  /// Open addressing.
  std::vector<Entry> table_;
  std::size_t entries_ = 0;
  std::vector<NodeId> asked_;
  std::vector<Interval> ranges_;
  std::vector<Reached> reached_;
  std::uint32_t searches_ = 0;
};

/// A primitive of these arguments: a number if they all are, and otherwise as simple a node as is known.
Expr call(const Primitive& primitive, Exprs arguments);
inline Expr call(const Primitive& primitive, std::initializer_list<Expr> arguments) {
  return call(primitive, Exprs(arguments.begin(), arguments.size()));
}

inline bool isWholeNumber(double number) { return number == std::floor(number); }

inline const Primitive* Expr::primitive() const { return isConstant() ? nullptr : (*graph_)[id_].primitive; }
inline std::size_t Expr::arity() const { return isConstant() ? 0 : (*graph_)[id_].arity; }
inline Expr Expr::argument(std::size_t index) const { return graph_->at(graph_->arguments(id_)[index]); }
inline Interval Expr::range() const { return isConstant() ? Interval{number_, number_} : (*graph_)[id_].range; }
inline bool Expr::isWhole() const { return isConstant() ? isWholeNumber(number_) : (*graph_)[id_].whole; }
inline bool Expr::isSmooth() const { return !isConstant() && (*graph_)[id_].smooth; }

}  // namespace ideal::language
