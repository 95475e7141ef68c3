#include "language/program/dependents.hpp"

#include <algorithm>
#include <numeric>

#include "language/expression/kernels.hpp"

namespace ideal::language {

Dependents::Dependents(const Program& program, Index inputs)
    : program_(program),
      sources_(program.slots()),
      firstUser_(program.slots() + 1),
      weights_(program.slots()),
      reached_(program.slots()),
      routines_(static_cast<std::size_t>(inputs)) {
  const auto eachCall = [&](auto visit) {
    for (std::uint32_t index = 0; const auto& [primitive, smooth, calls] : program.whole().operations) {
      kernels::eachCall(calls, primitive->arity, [&](Slot result, Calls arguments) {
        const Slot* const first = arguments.data() - (primitive->arity == 0 ? 2 : 1);
        sources_[result] = {.operation = index, .call = Calls(first, arguments.data() + arguments.size())};
        for (const Slot argument : arguments) visit(argument, result);
      });
      ++index;
    }
  };
  eachCall([&](Slot argument, Slot /*result*/) { ++firstUser_[argument]; });
  std::partial_sum(firstUser_.begin(), firstUser_.end(), firstUser_.begin());
  users_.resize(firstUser_.back());
  eachCall([&](Slot argument, Slot result) { users_[--firstUser_[argument]] = result; });
  for (const auto& [weight, slot] : program.whole().terms) weights_[slot] = weight;
}

const Routine& Dependents::of(Index input) {
  // Where most of a program depends on most inputs, their routines would take memory in proportion to its square.
  constexpr std::size_t mostStored = 1U << 25U;
  std::optional<Routine>& routine = routines_[input];
  if (routine) return *routine;
  return stored_ > mostStored ? program_.whole() : routine.emplace(routineFor(program_.slotOfInput(input)));
}

Routine Dependents::routineFor(Slot start) {
  std::vector<Slot> slots{start};
  for (std::size_t next = 0; next < slots.size(); ++next) {
    for (std::uint32_t i = firstUser_[slots[next]]; i < firstUser_[slots[next] + 1]; ++i) {
      if (reached_[users_[i]]) continue;
      reached_[users_[i]] = true;
      slots.push_back(users_[i]);
    }
  }
  // Slots are numbered in the order in which they are filled.
  std::ranges::sort(slots);
  Routine routine{.cost = 4};
  std::optional<std::uint32_t> last;
  for (const Slot slot : slots) {
    reached_[slot] = false;
    if (weights_[slot] != 0) routine.terms.push_back({.weight = weights_[slot], .slot = slot});
    if (slot == start) continue;
    const auto& [index, call] = sources_[slot];
    const Primitive* primitive = program_.whole().operations[index].primitive;
    if (std::exchange(last, index) != index)
      routine.operations.push_back({.primitive = primitive, .smooth = false, .calls = {}});
    routine.operations.back().calls.append_range(call);
    routine.cost += costOf(*primitive, call.size() - 2);
    stored_ += call.size();
  }
  routine.cost += real(routine.terms.size() + 3 * routine.operations.size());
  return routine;
}

}  // namespace ideal::language
