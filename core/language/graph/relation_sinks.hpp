#pragma once

#include "language/graph/definer.hpp"

namespace ideal::language {

/// Adds each relation of the model block to the model, with its random nodes.
class NodeMaker final : public RelationSink {
 public:
  NodeMaker(BlockScope& scope, ExpandedModel& model) : scope_(scope), model_(model) {}

  /// Makes room for a node on each pass of each `~`, once the loops are unrolled.
  void reserve();
  void begin(const Symbol& symbol, std::uint32_t variable, std::span<const std::uint32_t> places,
             const SourceSpan& span) override;
  std::optional<double> observed(std::size_t element) const override;
  Expr random(std::size_t element, Law law) override;
  Expr auxiliary(Law law) override;

 private:
  Expr unknown(const Law& law);
  Expr add(Law law, const Expr& value, std::optional<std::uint32_t> place);

  BlockScope& scope_;
  ExpandedModel& model_;
  const Symbol* symbol_ = nullptr;
  std::span<const std::uint32_t> places_;
};

/// Draws each relation of the data block, once.
class Drawer final : public RelationSink {
 public:
  explicit Drawer(Seed seed) : rng_(seed, Purpose::simulation, 1) {}

  void begin(const Symbol& symbol, std::uint32_t variable, std::span<const std::uint32_t> places,
             const SourceSpan& span) override;
  std::optional<double> observed(std::size_t element) const override { return symbol_->given(places_[element]); }
  Expr random(std::size_t element, Law law) override;
  Expr auxiliary(Law law) override { return drawFrom(law, rng_); }

 private:
  Rng rng_;
  const Symbol* symbol_ = nullptr;
  std::span<const std::uint32_t> places_;
};

}  // namespace ideal::language
