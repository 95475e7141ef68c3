#include "models/prior.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

#include "math/normal.hpp"
#include "math/require.hpp"
#include "math/special.hpp"

namespace ideal {
namespace {

/// In the order of `Prior::Family`.
constexpr std::array<std::string_view, 4> familyNames{"uniform", "normal", "lognormal", "beta"};

}  // namespace

Prior::Prior(Family family, double a, double b, Interval support)
    : family_(family),
      a_(a),
      b_(b),
      support_(support),
      mass_(uncutCdf(support[1]) - uncutCdf(support[0])),
      logScale_(uncutLogScale() - log(mass_)) {}

Prior Prior::uniform(double lowest, double highest) {
  require<"uniformReversed">(lowest < highest, lowest, highest);
  return {Family::uniform, lowest, highest, {lowest, highest}};
}

Prior Prior::normal(double mean, double sd) {
  requirePositive<"normalPriorSd">(sd);
  return {Family::normal, mean, sd, {-infinity, infinity}};
}

Prior Prior::lognormal(double mean, double sd) {
  requirePositive<"lognormalPriorSd">(sd);
  return {Family::lognormal, mean, sd, {0, infinity}};
}

Prior Prior::beta(double a, double b) {
  requirePositive<"betaPriorShape">(std::min(a, b));
  return {Family::beta, a, b, {0, 1}};
}

Prior Prior::parse(const std::string& written) {
  std::string compact;
  bool spaced = false;
  for (const unsigned char letter : written) {
    // A space between digits stays, so that "1 0" is not read as 10.
    if (std::isdigit(letter) != 0 && spaced && !compact.empty() && std::isdigit(compact.back()) != 0) compact += ' ';
    spaced = std::isspace(letter) != 0;
    if (!spaced) compact += static_cast<char>(std::tolower(letter));
  }
  const auto check = [&](bool readable) { require<"unreadablePrior">(readable, written); };
  const std::size_t bracket = compact.find('(');
  const auto family =
      static_cast<std::size_t>(std::ranges::find(familyNames, compact.substr(0, bracket)) - familyNames.begin());
  check(bracket != std::string::npos && family < familyNames.size());

  const char* next = compact.c_str() + bracket + 1;
  const auto numberBefore = [&](char separator) {
    char* end = nullptr;
    const double number = std::strtod(next, &end);
    check(end != next && *end == separator && std::isfinite(number));
    next = end + 1;
    return number;
  };
  const double a = numberBefore(',');
  const double b = numberBefore(')');
  check(*next == '\0');
  return std::array{uniform, normal, lognormal, beta}[family](a, b);
}

Prior Prior::within(Interval range) const {
  const Prior cut(family_, a_, b_, {std::max(range[0], support_[0]), std::min(range[1], support_[1])});
  require<"priorWithoutMass">(cut.mass_ > 1e-9, described(), range[0], range[1]);
  return cut;
}

std::string Prior::written() const {
  return std::string(familyNames[static_cast<std::size_t>(family_)]) + "(" + toString(a_) + ", " + toString(b_) + ")";
}

Message Prior::described() const {
  return mass_ < 1 - 1e-12 ? message<"truncatedPrior">(written(), support_[0], support_[1])
                           : message<"verbatim">(written());
}

double Prior::cdf(double value) const {
  return (uncutCdf(std::clamp(value, support_[0], support_[1])) - uncutCdf(support_[0])) / mass_;
}

double Prior::uncutCdf(double value) const {
  if (family_ == Family::uniform) return (value - a_) / (b_ - a_);
  if (family_ == Family::beta) return betaCdf(a_, b_, value);
  return normalCdf(((family_ == Family::lognormal ? log(value) : value) - a_) / b_);
}

double Prior::uncutLogScale() const {
  if (family_ == Family::uniform) return -log(b_ - a_);
  if (family_ == Family::beta) return -logBeta(a_, b_);
  return log(inverseSqrtTwoPi / b_);
}

}  // namespace ideal
