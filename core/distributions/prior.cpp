#include "distributions/prior.hpp"

#include <algorithm>
#include <boost/mp11/algorithm.hpp>
#include <cctype>
#include <cstdlib>
#include <optional>

namespace ideal {
namespace {

std::string_view nameIn(std::string_view written) { return written.substr(0, written.find('(')); }

Interval checkedSupport(const Distribution& distribution) {
  visit([](const auto& family) { family.validate(); }, distribution);
  return visit([](const auto& family) { return family.support(); }, distribution);
}

/// In lower case and without spaces. A space between digits stays, so that "1 0" is not read as 10.
std::string compacted(const std::string& written) {
  std::string compact;
  for (bool spaced = false; const unsigned char letter : written) {
    if (std::isdigit(letter) != 0 && spaced && !compact.empty() && std::isdigit(compact.back()) != 0) compact += ' ';
    spaced = std::isspace(letter) != 0;
    if (!spaced) compact += static_cast<char>(std::tolower(letter));
  }
  return compact;
}

[[noreturn]] void refuseToRead(const std::string& written) {
  std::vector<std::string> forms;
  boost::mp11::mp_for_each<Distribution>([&](auto family) { forms.emplace_back(family.signature); });
  refuse<"unreadablePrior">(written, withCommas(std::vector(forms.begin(), forms.end() - 1)), forms.back());
}

}  // namespace

Prior::Prior(const Distribution& distribution) : Prior(distribution, checkedSupport(distribution)) {}

Prior::Prior(const Distribution& distribution, Interval support)
    : distribution_(distribution),
      support_(support),
      mass_(untruncatedCdf(support[1]) - untruncatedCdf(support[0])),
      logConstant_(visit([](const auto& family) { return family.logConstant(); }, distribution) - log(mass_)) {}

Prior Prior::parse(const std::string& written) {
  const std::string compact = compacted(written);
  const std::string_view name = nameIn(compact);
  if (name == compact) refuseToRead(written);

  const char* next = compact.c_str() + name.size() + 1;
  const auto numberBefore = [&](char separator) {
    char* end = nullptr;
    const double number = std::strtod(next, &end);
    if (end == next || *end != separator || !std::isfinite(number)) refuseToRead(written);
    next = end + 1;
    return number;
  };
  std::optional<Distribution> found;
  boost::mp11::mp_for_each<Distribution>([&]<class F>(F) {
    if (nameIn(F::signature) == name) found = F{numberBefore(','), numberBefore(')')};
  });
  if (!found || *next != '\0') refuseToRead(written);
  return Prior(*found);
}

Prior Prior::within(Interval range) const {
  const Prior cut(distribution_, {std::max(range[0], support_[0]), std::min(range[1], support_[1])});
  require<"priorWithoutMass">(cut.mass_ > 1e-9, described(), range[0], range[1]);
  return cut;
}

std::string Prior::written() const {
  const auto write = [](const auto& family) {
    const auto [first, second] = family;
    return std::string(nameIn(family.signature)) + "(" + toString(first) + ", " + toString(second) + ")";
  };
  return visit(write, distribution_);
}

Message Prior::described() const {
  return mass_ < 1 - 1e-12 ? message<"truncatedPrior">(written(), support_[0], support_[1])
                           : message<"verbatim">(written());
}

double Prior::cdf(double value) const {
  return (untruncatedCdf(std::clamp(value, support_[0], support_[1])) - untruncatedCdf(support_[0])) / mass_;
}

double Prior::untruncatedCdf(double value) const {
  return visit([&](const auto& family) { return family.cdf(value); }, distribution_);
}

}  // namespace ideal
