#include "language/sampling/centring.hpp"

#include <algorithm>
#include <map>

namespace ideal::language {
namespace {

/// The sums for fitting one member's `OwnData` by least squares. In its own coordinate, z = (u − mean) / sd, the
/// density's curvature is sd² (precision + weight × scale²), and the likelihood's slope is sd × scale (pull − weight ×
/// y).
struct Regression {
  double curvatureProducts = 0;
  double curvatureSquares = 0;
  double slopeProducts = 0;
  double slopeSquares = 0;
  double places = 0;

  void add(const PartProgram::Member& member, double sd, double slope, double curvature) {
    const auto& [mean, precision, offset, scale] = member.surroundings;
    const double reach = sd * scale.number();
    const double ownCurvature = curvature - sd * sd * precision.number();
    const double ownSlope = slope + sd * precision.number() * (member.unbounded - mean.number());
    if (!std::isfinite(ownCurvature + ownSlope)) return;
    curvatureProducts += reach * reach * ownCurvature;
    curvatureSquares += std::pow(reach, 4);
    slopeProducts += reach * ownSlope;
    slopeSquares += reach * reach;
    places += reach * reach * (offset.number() + scale.number() * member.unbounded);
  }

  std::array<double, 2> fitted() const {
    const double weight = curvatureProducts / curvatureSquares;
    if (!(weight > 0) || weight == infinity) return {0, 0};
    // A likelihood that is nearly a straight slope would put its peak, and with it the member, far away.
    const double steepest = 3 * std::sqrt(weight);
    return {weight, std::clamp(slopeProducts / slopeSquares, -steepest, steepest) + weight * places / slopeSquares};
  }
};

OwnData settingsIn(const Vector& inputs, Index first) { return {inputs[first], inputs[first + 1]}; }

/// Members of one kind seldom affect each other's slopes, so they can be nudged together.
std::vector<std::vector<Index>> nudgedTogether(const PartProgram& program) {
  constexpr std::size_t mostGroups = 32;
  std::map<std::pair<std::uint32_t, std::size_t>, std::vector<Index>> kinds;
  for (Index member = 0; const SampledUnknown& unknown : program.part().unknowns) {
    if (unknown.nonCentred) kinds[unknown.nonCentred->kind].push_back(member++);
  }
  std::vector<std::vector<Index>> groups;
  std::size_t next = 0;
  for (const auto& [kind, members] : kinds) {
    // A few of a kind are often the parents of the same children.
    const std::size_t spread = members.size() <= 4 ? members.size() : 1;
    groups.resize(std::min(next + spread, mostGroups));
    for (std::size_t i = 0; i < members.size(); ++i) groups[(next + i % spread) % mostGroups].push_back(members[i]);
    next += spread;
  }
  return groups;
}

}  // namespace

Vector settingsSuiting(PartProgram& program, std::span<const Vector> states, Rng& rng) {
  const std::vector<Index>& places = program.members();
  const auto groups = nudgedTogether(program);
  const std::size_t enoughStates = groups.size() > 6 ? 10 : 30;
  std::vector<Regression> regressions(places.size());
  for (std::size_t next = 0; next < states.size() && !places.empty(); next += 1 + states.size() / enoughStates) {
    const Vector& state = states[next];
    program.load(state);
    program.logDensity();
    program.differentiate();
    const auto members =
        mapped(std::views::iota(Index{0}, std::ssize(places)), [&](Index member) { return program.memberAt(member); });
    const auto slopes = mapped(places, [&](Index place) { return program.slope(place); });
    for (const std::vector<Index>& group : groups) {
      program.load(state);
      // Random signs make what the members do to each other cancel.
      for (const Index member : group) program.input(places[member]) += rng.bernoulli(0.5) ? 1e-4 : -1e-4;
      if (program.logDensity() == -infinity) continue;
      program.differentiate();
      for (const Index member : group) {
        const Index place = places[member];
        const double curvature = (slopes[member] - program.slope(place)) / (program.input(place) - state[place]);
        const Expr sd = expectationOf(members[member].surroundings, settingsIn(state, program.settingsOf(member))).sd;
        regressions[member].add(members[member], sd.number(), slopes[member], curvature);
      }
    }
  }
  Vector settings(2 * std::ssize(places));
  for (Index member = 0; const Regression& regression : regressions)
    std::ranges::copy(regression.fitted(), &settings[2 * member++]);
  return settings;
}

double coordinateOf(const PartProgram::Member& member, const OwnData& data) {
  const auto [mean, sd] = expectationOf(member.surroundings, data);
  return (member.unbounded - mean.number()) / sd.number();
}

void changeSettings(PartProgram& program, const Vector& settings, Vector& state) {
  if (settings == state.tail(settings.size())) return;
  program.load(state);
  program.logDensity();
  state.tail(settings.size()) = settings;
  for (Index member = 0; const Index place : program.members()) {
    state[place] = coordinateOf(program.memberAt(member), settingsIn(settings, 2 * member));
    ++member;
  }
}

}  // namespace ideal::language
