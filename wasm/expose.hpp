// One line gives the engine a typed method. It registers the function with Embind, and every struct that it uses.
#pragma once

#include <boost/callable_traits/args.hpp>
#include <functional>
#include <memory>

#include "analysis/job.hpp"
#include "embind/deferred.hpp"
#include "embind/requests.hpp"
#include "embind/results.hpp"

namespace ideal::wasm {

template <Job J>
const emscripten::class_<J>& jobClass();

/// The key under which a job's further methods are deferred.
template <Job J>
const char* methodsOf() {
  return joined({nameOf<J>(), ".prototype"});
}

template <Job J>
void registerJob() {
  jobClass<J>();
  registerDeferred(methodsOf<J>());
}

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

template <class T>
concept JobPointer = isA<T, std::unique_ptr> && Job<typename T::element_type>;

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
      if constexpr (std::is_void_v<Result> || JobPointer<Result>) return invoke();
      // NOLINTNEXTLINE(modernize-make-unique): a job need not be movable
      else if constexpr (Job<Result>)
        return std::unique_ptr<Result>(new Result(invoke()));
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
    if constexpr (JobPointer<Result>)
      registerJob<typename Result::element_type>();
    else if constexpr (Job<Result>)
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
const emscripten::class_<J>& jobClass() {
  static const emscripten::class_<J> registered =
      emscripten::class_<J>(nameOf<J>())
          .function("advance", Binding<&J::advance, std::tuple<J&>>::registered())
          .function("progress", Binding<&J::progress, std::tuple<J&>>::registered())
          .function("result", Binding<&J::result, std::tuple<J&>>::registered());
  return registered;
}

/// `Function` takes a request or nothing. It gives a result, or for long work a `Job` or a `unique_ptr` to one.
template <auto Function>
void expose(const char* name) {
  defer(name, name, [](const char* as) { emscripten::function(as, Binding<Function>::registered()); });
}

template <Job J, class Request>
J startJob(Request request) {
  return J(std::move(request));
}

/// For a job that is made straight from its request.
template <Job J, class Request>
void exposeJob(const char* name) {
  expose<startJob<J, Request>>(name);
}

/// Gives a job a method besides `advance`, `progress` and `result`.
template <auto Method>
void exposeMethod(const char* name) {
  using J = std::remove_cvref_t<std::tuple_element_t<0, boost::callable_traits::args_t<decltype(Method)>>>;
  defer(methodsOf<J>(), name, [](const char* as) { jobClass<J>().function(as, Binding<Method>::registered()); });
}

}  // namespace ideal::wasm
