#include "language/distributions/catalogue.hpp"

#include "language/distributions/continuous/beta.hpp"
#include "language/distributions/continuous/chi_square.hpp"
#include "language/distributions/continuous/exponential.hpp"
#include "language/distributions/continuous/gamma.hpp"
#include "language/distributions/continuous/generalized_gamma.hpp"
#include "language/distributions/continuous/laplace.hpp"
#include "language/distributions/continuous/logistic.hpp"
#include "language/distributions/continuous/lognormal.hpp"
#include "language/distributions/continuous/noncentral_chi_square.hpp"
#include "language/distributions/continuous/noncentral_student.hpp"
#include "language/distributions/continuous/normal.hpp"
#include "language/distributions/continuous/pareto.hpp"
#include "language/distributions/continuous/student.hpp"
#include "language/distributions/continuous/uniform.hpp"
#include "language/distributions/continuous/variance_ratio.hpp"
#include "language/distributions/continuous/von_mises.hpp"
#include "language/distributions/continuous/weibull.hpp"
#include "language/distributions/continuous/wiener.hpp"
#include "language/distributions/discrete/bernoulli.hpp"
#include "language/distributions/discrete/beta_binomial.hpp"
#include "language/distributions/discrete/binomial.hpp"
#include "language/distributions/discrete/categorical.hpp"
#include "language/distributions/discrete/hypergeometric.hpp"
#include "language/distributions/discrete/negative_binomial.hpp"
#include "language/distributions/discrete/poisson.hpp"
#include "language/distributions/discrete/share.hpp"
#include "language/distributions/multivariate/dirichlet.hpp"
#include "language/distributions/multivariate/multinomial.hpp"
#include "language/distributions/multivariate/multinormal.hpp"
#include "language/distributions/multivariate/subset.hpp"
#include "language/distributions/multivariate/wishart.hpp"
#include "language/distributions/observable/censoring.hpp"
#include "language/distributions/observable/constraints.hpp"
#include "language/distributions/observable/sums.hpp"

namespace ideal::language {

constexpr ScalarDistribution bernoulliDistribution = distributionOf<BernoulliLaw>();
constexpr ScalarDistribution betaDistribution = distributionOf<BetaLaw>();
constexpr ScalarDistribution gammaDistribution = distributionOf<GammaLaw>();
constexpr ScalarDistribution normalDistribution = distributionOf<NormalLaw>();
constexpr ScalarDistribution shareDistribution = distributionOf<ShareLaw>();
constexpr ScalarDistribution studentDistribution = distributionOf<StudentLaw>();
constexpr ScalarDistribution uniformDistribution = distributionOf<UniformLaw>();

constexpr ScalarDistribution equalityConstraint = distributionOf<EqualityConstraintLaw>();
constexpr ScalarDistribution givenLogDensity = distributionOf<GivenDensityLaw>();
constexpr ScalarDistribution intervalConstraint = distributionOf<IntervalConstraintLaw>();

namespace {

template <class D>
constexpr ScalarDistribution scalarOf = distributionOf<D>();

// In the manual's order.
// clang-format off
constexpr std::array scalarTable{
    &betaDistribution,
    &scalarOf<ChiSquareLaw>,
    &scalarOf<LaplaceLaw>,
    &scalarOf<ExponentialLaw>,
    &scalarOf<VarianceRatioLaw>,
    &gammaDistribution,
    &scalarOf<GeneralizedGammaLaw>,
    &scalarOf<LognormalLaw>,
    &scalarOf<LogisticLaw>,
    &scalarOf<NoncentralChiSquareLaw>,
    &normalDistribution,
    &scalarOf<NoncentralStudentLaw>,
    &scalarOf<ParetoLaw>,
    &studentDistribution,
    &uniformDistribution,
    &scalarOf<VonMisesLaw>,
    &scalarOf<WeibullLaw>,
    &scalarOf<WienerLaw>,
    &bernoulliDistribution,
    &scalarOf<BetaBinomialLaw>,
    &scalarOf<BinomialLaw>,
    &scalarOf<CategoricalLaw>,
    &scalarOf<HypergeometricLaw>,
    &scalarOf<NegativeBinomialLaw>,
    &scalarOf<PoissonLaw>,
    &shareDistribution,
};

constexpr std::array compoundTable{
    &dirichlet,
    &multinormal,
    &multinormalByCovariance,
    &multivariateStudent,
    &multinomial,
    &subset,
    &wishart,
    &intervalCensoring,
    &roundingCensoring,
    &elementSum,
    &grandSum,
};
// clang-format on

}  // namespace

std::span<const NamedDistribution> namedDistributions() {
  static const std::vector<NamedDistribution> all = [] {
    std::vector<NamedDistribution> named;
    for (const ScalarDistribution* scalar : scalarTable) {
      if (scalar != &shareDistribution) named.push_back({.signature = scalar->signature, .scalar = scalar});
    }
    for (const NamedDistribution* compound : compoundTable) named.push_back(*compound);
    return named;
  }();
  return all;
}

double placeOf(const ScalarDistribution& distribution) {
  return real(std::ranges::find(scalarTable, &distribution) - scalarTable.begin());
}

const ScalarDistribution& distributionAt(double place) { return *scalarTable.at(static_cast<std::size_t>(place)); }

const NamedDistribution* findDistribution(std::string_view name) {
  for (const NamedDistribution& one : namedDistributions()) {
    if (name == one.signature.name || (name == one.signature.alias && !name.empty())) return &one;
  }
  return nullptr;
}

std::vector<std::string_view> distributionNames() {
  std::vector<std::string_view> names;
  for (const NamedDistribution& one : namedDistributions()) {
    names.push_back(one.signature.name);
    if (!one.signature.alias.empty()) names.push_back(one.signature.alias);
  }
  return names;
}

}  // namespace ideal::language
