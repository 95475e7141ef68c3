#include "inference/kernels/whitening.hpp"

#include "known_densities.hpp"

namespace ideal {
namespace {

/// Fitted to draws of a normal whose scales run from 0.01 to 100, and whose axes all have this correlation.
struct WhitenedNormal {
  WhitenedNormal(Index size, double correlation, Index draws) : whitening(Vector::Constant(size, 100)) {
    const Vector scales = Array::LinSpaced(size, -4.6, 4.6).exp();
    covariance = correlation * scales.lazyProduct(scales.transpose());
    covariance.diagonal() = scales.cwiseAbs2();
    Rng rng(1, Purpose::simulation);
    const Matrix noise = Matrix::NullaryExpr(size, draws, [&] { return rng.normal(); });
    const Matrix points = Matrix(covariance.llt().matrixL()).lazyProduct(noise);
    whitening = whitening.refitted(points.transpose(), -covariance.llt().solve(points).transpose());
  }

  /// The covariance in the white coordinates.
  Matrix white() const {
    Matrix found = covariance;
    for (int side = 0; side < 2; ++side) {
      for (auto column : found.colwise()) {
        Vector own = column;
        whitening.toWhite(own);
        column = own;
      }
      found.transposeInPlace();
    }
    return found;
  }

  Matrix covariance;
  Whitening whitening;
};

}  // namespace

TEST_CASE("whitening recovers a correlated normal from few draws") {
  const WhitenedNormal normal(4, 0.95, 40);
  CHECK((normal.white() - Matrix::Identity(4, 4)).cwiseAbs().maxCoeff() < 0.05);
  CHECK_THAT(normal.whitening.logVolume(),
             WithinAbs(normal.covariance.llt().matrixLLT().diagonal().array().log().sum(), 0.05));
}

TEST_CASE("whitening finds a long direction with fewer draws than dimensions") {
  const Matrix white = WhitenedNormal(60, 0.9, 50).white();
  // Scaling each axis alone would leave a variance over 100 times the usual one along the diagonal.
  CHECK(white.sum() / 60 < 5);
  CHECK(white.trace() / 60 > 0.2);
}

TEST_CASE("whitening can be undone, and keeps a gradient's product with a step") {
  const Whitening whitening = WhitenedNormal(4, 0.8, 40).whitening;
  const Vector white{{1, -2, 0.5, 3}};
  Vector gradient{{0.3, 1, -1, 2}};
  Vector step = white;
  whitening.fromWhite(step);
  const double rise = gradient.dot(step);
  whitening.gradientToWhite(gradient);
  whitening.toWhite(step);
  CHECK_THAT(gradient.dot(white), WithinRel(rise, 1e-10));
  CHECK(step.isApprox(white, 1e-10));
}

}  // namespace ideal
