// One line gives the engine a typed method. It registers the function with Embind, and every struct that it uses.
#pragma once

#include <boost/callable_traits/args.hpp>
#include <functional>
#include <memory>
#include <utility>

#include "analysis/job.hpp"
#include "embind/deferred.hpp"
#include "embind/requests.hpp"
#include "embind/results.hpp"

namespace ideal::wasm {

template <Job J>
void registerJob();

/// A job is passed as itself, and any other argument as plain data.
template <class T>
using Argument = std::conditional_t<Job<T>, T&, RequestVal<T>>;

template <Job J>
J& received(J& job) {
  return job;
}

template <class T>
T received(const RequestVal<T>& request) {
  check<T>({request, "request"});
  return fromJs<T>(request);
}

template <auto Function, class Signature = boost::callable_traits::args_t<decltype(Function)>>
struct Binding;

/// `Function` as Embind calls it.
template <auto Function, class... Parameters>
struct Binding<Function, std::tuple<Parameters...>> {
  using Result = std::remove_cvref_t<std::invoke_result_t<decltype(Function), Parameters...>>;

  static auto call(Argument<std::remove_cvref_t<Parameters>>... arguments) {
    val error;
    try {
      const auto invoke = [&]() -> decltype(auto) { return std::invoke(Function, received(arguments)...); };
      if constexpr (std::is_void_v<Result>)
        return invoke();
      else if constexpr (Job<Result>)
        return std::unique_ptr<Result>(new Result(invoke()));  // NOLINT(modernize-make-unique): it need not be movable
      else
        return ResultVal<Result>{toJs<Result>(invoke())};
    } catch (...) {
      error = currentError();
    }
    error.throw_();
  }

  /// Gives `call`, with its types registered.
  static auto registered() {
    (registerParameter<std::remove_cvref_t<Parameters>>(), ...);
    if constexpr (Job<Result>)
      registerJob<Result>();
    else if constexpr (!std::is_void_v<Result>)
      registerResult<Result>();
    return &call;
  }

  template <class T>
  static void registerParameter() {
    if constexpr (!Job<T>) registerRequest<T>();
  }
};

template <Job J>
void registerJob() {
  if (static bool registered = false; std::exchange(registered, true)) return;
  const emscripten::class_<J> job(nameOf<J>());
  job.function("advance", Binding<&J::advance>::registered());
  job.function("progress", Binding<&J::progress>::registered());
  job.function("result", Binding<&J::result>::registered());
  // A fit's chains can be drawn by other workers.
  if constexpr (requires { &J::share; }) {
    job.function("share", Binding<&J::share>::registered());
    job.function("drawFor", Binding<&J::drawFor>::registered());
    job.function("receive", Binding<&J::receive>::registered());
    job.function("waiting", Binding<&J::waiting>::registered());
  }
}

/// `Function` takes a request or nothing. It gives a result, or for long work a `Job`.
template <auto Function>
void expose(const char* name) {
  defer(name, [](const char* as) { emscripten::function(as, Binding<Function>::registered()); });
}

template <Job J, class Request>
J startJob(std::remove_reference_t<Request>&& request) {
  return J(std::move(request));
}

/// For a job that is made straight from its request.
template <Job J, class Request>
void exposeJob(const char* name) {
  expose<startJob<J, Request>>(name);
}

}  // namespace ideal::wasm
