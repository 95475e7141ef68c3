#pragma once

#include <concepts>

namespace ideal {

/// Long work, done in slices so that it can show progress and be dropped. It is made from a request; `advance`
/// returns true once the work is over and is not called again, and `result` has a value by then at the latest.
template <class J>
concept Job = requires(J job) {
  { job.advance() } -> std::same_as<bool>;
  { job.progress() } -> std::same_as<double>;
  job.result().value();
};

auto finish(Job auto job) {
  while (!job.advance()) {
  }
  return job.result().value();  // NOLINT(bugprone-unchecked-optional-access): the contract above
}

template <Job J, class Request>
  requires(!Job<Request>)
auto finish(const Request& request) {
  return finish(J(request));
}

}  // namespace ideal
