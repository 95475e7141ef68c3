#pragma once

#include <functional>
#include <string>

#include "inference/plan.hpp"
#include "language/sampling/part_chain.hpp"

namespace ideal::language {

/// Makes a sampler for a scheme. The message, if there is one, says why an earlier scheme was given up.
using SamplerMaker = std::function<std::unique_ptr<Sampler>(const Scheme&, ChainSettings, std::optional<Message>)>;

/// The attempts behind each method that a user can name: auto, nuts or gibbs.
inline std::vector<Attempt> attemptsOf(const std::string& method, const SamplerMaker& maker) {
  const auto attempt = [&](Scheme scheme, std::vector<Failure> remedies = {}, const std::optional<Message>& why = {}) {
    const auto make = [=](ChainSettings settings) { return maker(scheme, settings, why); };
    return Attempt{.method = SamplerRecipe{.name = method, .make = make, .warmUpSteps = scheme.warmUpSteps},
                   .remedies = std::move(remedies)};
  };
  using enum Failure;
  const Scheme singleSites{.independence = false, .gradients = false, .everySite = true, .warmUpSteps = 1000};
  if (method == "gibbs") return {attempt(singleSites)};

  const Scheme usual{.independence = method == "auto", .gradients = true, .everySite = false};
  const Scheme careful{.independence = false,
                       .gradients = true,
                       .everySite = method == "auto",
                       .targetAcceptance = 0.92,
                       .warmUpSteps = 800};
  if (method == "nuts") return {attempt(usual), attempt(careful, {diverged}, message<"planRetriedCarefully">())};

  Scheme patient = singleSites;
  patient.sweeps = 8;
  return {attempt(usual), attempt(careful, {diverged, stuck, slow}, message<"planRetriedCarefully">()),
          attempt(patient, {diverged}, message<"planRetriedWithoutGradients">())};
}

}  // namespace ideal::language
