#include "language/expression/expr.hpp"

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>

#include "math/require.hpp"

namespace ideal::language {
namespace {

constexpr NodeId noNode = std::numeric_limits<NodeId>::max();
/// Together these keep a graph under about 1 GB.
constexpr std::size_t mostExpressions = 1U << 23U;
constexpr std::size_t mostOperands = 1U << 26U;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t part) {
  hash = (hash ^ part) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32U);
}

}  // namespace

Graph::Graph() : table_(1024, {.hash = 0, .id = noNode}) {}

Graph::Entry& Graph::entryFor(std::uint32_t hash, auto matches) {
  for (std::size_t place = hash;; ++place) {
    Entry& entry = table_[place & (table_.size() - 1)];
    if (entry.id == noNode || (entry.hash == hash && matches(entry.id))) return entry;
  }
}

NodeId Graph::add(const Node& node, Entry* entry, std::uint32_t hash) {
  require<"modelTooIntricate">(nodes_.size() < mostExpressions && arguments_.size() < mostOperands);
  const NodeId id = size();
  nodes_.push_back(node);
  if (entry == nullptr) return id;
  *entry = {.hash = hash, .id = id};
  if (2 * ++entries_ > table_.size()) {
    for (const Entry& old : std::exchange(table_, std::vector<Entry>(4 * table_.size(), {.hash = 0, .id = noNode}))) {
      if (old.id != noNode) entryFor(old.hash, [](NodeId) { return false; }) = old;
    }
  }
  return id;
}

Expr Graph::variable(VariableKind kind, Interval range) {
  const Node node{.range = range,
                  .primitive = nullptr,
                  .firstArgument = 0,
                  .arity = 0,
                  .constant = false,
                  .whole = kind == VariableKind::discrete,
                  .smooth = kind == VariableKind::continuous};
  return {this, add(node, nullptr, 0)};
}

NodeId Graph::idOf(const Expr& expression) {
  if (!expression.isConstant()) return expression.id();
  // Every NaN is one node, and so are 0 and −0.
  const double number = std::isnan(expression.number()) ? notANumber : expression.number() + 0.0;
  const auto bits = std::bit_cast<std::uint64_t>(number);
  const auto hash = static_cast<std::uint32_t>(mixed(mixed(0, bits), 0));
  Entry& entry = entryFor(hash, [&](NodeId id) {
    return nodes_[id].constant && std::bit_cast<std::uint64_t>(nodes_[id].range[0]) == bits;
  });
  if (entry.id != noNode) return entry.id;
  return add({.range = {number, number},
              .primitive = nullptr,
              .firstArgument = 0,
              .arity = 0,
              .constant = true,
              .whole = isWholeNumber(number),
              .smooth = false},
             &entry, hash);
}

Expr Graph::node(const Primitive& primitive, Exprs arguments) {
  asked_.clear();
  auto mix = static_cast<std::uint64_t>(std::bit_cast<std::uintptr_t>(&primitive)) << 32U;
  NodeId latest = 0;
  for (const Expr& argument : arguments) {
    mix = mixed(mix, asked_.emplace_back(idOf(argument)));
    latest = std::max(latest, asked_.back());
  }
  const auto hash = static_cast<std::uint32_t>(mix);
  const auto matches = [&](NodeId id) {
    return nodes_[id].primitive == &primitive && std::ranges::equal(this->arguments(id), asked_);
  };
  Entry* entry = nullptr;
  if (const NodeId first = nodes_[latest].firstUser; first != 0) {
    if (matches(first)) return {this, first};
    entry = &entryFor(hash, matches);
    if (entry->id != noNode) return {this, entry->id};
  }

  ranges_.clear();
  bool whole = true;
  bool smooth = false;
  for (const NodeId id : asked_) {
    ranges_.push_back(nodes_[id].range);
    whole = whole && nodes_[id].whole;
    smooth = smooth || nodes_[id].smooth;
  }
  const auto [lower, upper] = primitive.range(ranges_);
  const Node node{.range = {std::isnan(lower) ? -infinity : lower, std::isnan(upper) ? infinity : upper},
                  .primitive = &primitive,
                  .firstArgument = static_cast<std::uint32_t>(arguments_.size()),
                  .arity = static_cast<std::uint32_t>(asked_.size()),
                  .constant = false,
                  .whole = primitive.whole == Whole::always || (primitive.whole == Whole::ifArgumentsAre && whole),
                  .smooth = smooth && primitive.response == Response::smooth};
  for (const NodeId id : asked_) arguments_.push_back(id);
  const NodeId id = add(node, entry, hash);
  if (entry == nullptr) nodes_[latest].firstUser = id;
  return {this, id};
}

std::vector<NodeId> Graph::below(Exprs roots, const std::function<bool(NodeId)>& stops) {
  reached_.resize(nodes_.size());
  const std::uint32_t search = ++searches_;
  std::vector<NodeId> found;
  struct Visit {
    NodeId id;
    std::uint32_t next;
  };
  // A stack of its own, since a chain of expressions can be as long as the data.
  std::vector<Visit> path;
  const auto reach = [&](NodeId id) {
    if (std::exchange(reached_[id].search, search) == search) return;
    if (nodes_[id].arity == 0 || (stops && stops(id)))
      found.push_back(id);
    else
      path.push_back({.id = id, .next = 0});
  };
  for (const Expr& root : roots) {
    if (!root.isConstant()) reach(root.id());
    while (!path.empty()) {
      auto& [id, next] = path.back();
      if (next < nodes_[id].arity) {
        reach(arguments_[nodes_[id].firstArgument + next++]);
      } else {
        found.push_back(id);
        path.pop_back();
      }
    }
  }
  for (std::uint32_t place = 0; const NodeId id : found) reached_[id].place = place++;
  return found;
}

Expr call(const Primitive& primitive, Exprs arguments) {
  const auto node = std::ranges::find_if_not(arguments, &Expr::isConstant);
  if (node == arguments.end()) {
    boost::container::small_vector<double, 8> numbers;
    for (const Expr& argument : arguments) numbers.push_back(argument.number());
    return primitive.value({numbers.data(), numbers.size()});
  }
  if (primitive.simplified != nullptr) {
    if (const auto simpler = primitive.simplified(arguments)) return *simpler;
  }
  return node->graph().node(primitive, arguments);
}

}  // namespace ideal::language
