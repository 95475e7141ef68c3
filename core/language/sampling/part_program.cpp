#include "language/sampling/part_program.hpp"

#include <algorithm>

namespace ideal::language {
namespace {

constexpr Index outputsPerMember = 5;

std::vector<Expr> outputsOf(const Part& part) {
  std::vector<Expr> outputs;
  for (const SampledUnknown& unknown : part.unknowns) {
    if (!unknown.nonCentred) continue;
    const auto& [mean, precision, offset, scale] = unknown.nonCentred->surroundings;
    outputs.append_range(
        std::array<Expr, outputsPerMember>{mean, precision, offset, scale, unknown.nonCentred->unbounded});
  }
  return outputs;
}

}  // namespace

PartProgram::PartProgram(Graph& graph, const Part& part)
    : part_(part), program_(graph, {.inputs = part.inputs(), .outputs = outputsOf(part), .sum = part.logDensity}) {
  for (Index place = 0; place < unknowns(); ++place) {
    if (part.unknowns[place].nonCentred) members_.push_back(place);
  }
}

PartProgram::Member PartProgram::memberAt(Index member) const {
  const auto output = [&](Index place) { return program_.output(outputsPerMember * member + place); };
  return {.surroundings = {output(0), output(1), output(2), output(3)}, .unbounded = output(4)};
}

double PartProgram::logDensity() {
  work_ += cost();
  program_.run();
  return program_.sum();
}

void PartProgram::differentiate() {
  work_ += cost();
  program_.differentiate();
}

const Routine& PartProgram::dependentsOf(Index index) {
  if (!dependents_) dependents_.emplace(program_, unknowns());
  return dependents_->of(index);
}

double PartProgram::localLogDensity(Index index, double value) {
  const Routine& routine = dependentsOf(index);
  work_ += routine.cost;
  program_.input(index) = value;
  program_.run(routine);
  return program_.sum(routine);
}

Index PartProgram::faultsIn(const Routine& routine) const {
  return std::ranges::count_if(routine.terms,
                               [&](const Routine::Term& term) { return !std::isfinite(program_.valueAt(term.slot)); });
}

}  // namespace ideal::language
