#pragma once

#include <chrono>

namespace ideal {

/// Adds up the time spent in calls. It is only reported: no result depends on it.
class Stopwatch {
 public:
  template <class Work>
  auto time(Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    elapsed_ += std::chrono::steady_clock::now() - start;
    return result;
  }

  double seconds() const { return elapsed_.count(); }

 private:
  std::chrono::duration<double> elapsed_{};
};

}  // namespace ideal
