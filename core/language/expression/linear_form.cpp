#include "language/expression/linear_form.hpp"

#include <algorithm>

#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

struct WeightedSum {
  static constexpr int arity = 0;
  static constexpr Whole whole = Whole::ifArgumentsAre;

  static double value(Numbers numbers) {
    double sum = numbers[0];
    for (std::size_t i = 1; i < numbers.size(); i += 2) sum += numbers[i] * numbers[i + 1];
    return sum;
  }

  static Interval range(std::span<const Interval> ranges) {
    Interval sum = ranges[0];
    for (std::size_t i = 1; i < ranges.size(); i += 2) {
      const double weight = ranges[i][0];
      sum[0] += weight * ranges[i + 1][weight < 0 ? 1 : 0];
      sum[1] += weight * ranges[i + 1][weight < 0 ? 0 : 1];
    }
    return sum;
  }

  static std::optional<Expr> simplified(Exprs arguments) {
    LinearForm form;
    form.add(arguments[0]);
    for (std::size_t i = 1; i < arguments.size(); i += 2) form.add(arguments[i + 1], arguments[i].number());
    return form.sum();
  }

  static void forward(Calls calls, const Frame& frame) {
    double* const values = frame.values;
    kernels::eachCall(calls, arity, [=](Slot result, Calls slots) {
      double sum = values[slots[0]];
      for (std::size_t i = 1; i < slots.size(); i += 2) sum += values[slots[i]] * values[slots[i + 1]];
      values[result] = sum;
    });
  }

  static void backward(Calls calls, const Frame& frame) {
    const double* const values = frame.values;
    double* const adjoints = frame.adjoints;
    kernels::eachCall(calls, arity, [=](Slot result, Calls slots) {
      const double adjoint = adjoints[result];
      for (std::size_t i = 1; i < slots.size(); i += 2) adjoints[slots[i + 1]] += adjoint * values[slots[i]];
    });
  }
};

}  // namespace

constexpr Primitive weightedSum = primitiveOf<WeightedSum>("weightedSum");

LinearForm& LinearForm::add(const Expr& expression, double weight, std::size_t width) {
  // Sums nest as deeply as the data are long, and may share parts, so each is opened only once, outermost first.
  Terms waiting;
  const auto take = [&](const Expr& part, double times) {
    // As in JAGS, 0 times anything is 0.
    if (times == 0 || part.is(0)) return;
    if (part.isConstant()) {
      offset_ += times * part.number();
    } else if (graph_ = &part.graph(); part.is(weightedSum) && part.arity() / 2 <= width) {
      waiting.push_back({.weight = times, .node = part.id()});
      std::ranges::push_heap(waiting, {}, &Term::node);
    } else {
      collected_ = collected_ && (terms_.empty() || terms_.back().node < part.id());
      terms_.push_back({.weight = times, .node = part.id()});
    }
  };
  take(expression, weight);
  while (!waiting.empty()) {
    const Expr sum = node(waiting.front());
    double times = 0;
    for (; !waiting.empty() && waiting.front().node == sum.id(); waiting.pop_back()) {
      std::ranges::pop_heap(waiting, {}, &Term::node);
      times += waiting.back().weight;
    }
    take(sum.argument(0), times);
    for (std::size_t i = 1; i < sum.arity(); i += 2) take(sum.argument(i + 1), times * sum.argument(i).number());
  }
  return *this;
}

const LinearForm::Terms& LinearForm::terms() {
  if (std::exchange(collected_, true)) return terms_;
  // By weight too, so that the sums below round alike whichever library sorts.
  std::ranges::sort(
      terms_, [](const Term& a, const Term& b) { return std::tie(a.node, a.weight) < std::tie(b.node, b.weight); });
  auto kept = terms_.begin();
  for (auto next = terms_.begin(); next != terms_.end();) {
    Term total = *next;
    for (++next; next != terms_.end() && next->node == total.node; ++next) total.weight += next->weight;
    if (total.weight != 0) *kept++ = total;
  }
  terms_.erase(kept, terms_.end());
  return terms_;
}

double LinearForm::weightOf(const Expr& node) {
  const auto found = std::ranges::lower_bound(terms(), node.id(), {}, &Term::node);
  return found != terms_.end() && found->node == node.id() ? found->weight : 0;
}

Expr LinearForm::sum() {
  if (terms().empty() || !std::isfinite(offset_)) return offset_;
  if (offset_ == 0 && terms_.size() == 1 && terms_[0].weight == 1) return node(terms_[0]);
  boost::container::small_vector<Expr, 17> arguments{offset_};
  for (const Term& term : terms_) {
    arguments.emplace_back(term.weight);
    arguments.push_back(node(term));
  }
  return graph_->node(weightedSum, {arguments.data(), arguments.size()});
}

}  // namespace ideal::language
