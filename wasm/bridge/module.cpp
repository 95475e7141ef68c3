// The module's face to JavaScript: `call(name, request)`, and one class for all jobs.
#include <emscripten/bind.h>

#include <algorithm>
#include <new>
#include <string>

#include "convert.hpp"
#include "math/require.hpp"
#include "method.hpp"

namespace ideal::wasm {
namespace {

using emscripten::val;

/// Emscripten's own way to read an exception in JavaScript would link in a demangler.
auto withJsErrors(auto work) {
  val error;
  try {
    return work();
  } catch (const std::bad_alloc&) {
    error = val::global("RangeError").new_(val("std::bad_alloc"));
  } catch (const Refusal& refusal) {
    error = dataOf(refusal.reason);
  } catch (const std::exception& refusal) {
    error = val::global("Error").new_(val::u8string(refusal.what()));
  }
  error.throw_();
}

val call(const std::string& name, const val& request) {
  return withJsErrors([&] {
    const auto found = std::ranges::find(methods(), name, &Method::name);
    require<"unknownEngineMethod">(found != methods().end(), name);
    return found->call(request);
  });
}

template <auto Step>
auto onJob(AnyJob& job) {
  return withJsErrors([&] { return (job.*Step)(); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  emscripten::function("call", call);
  emscripten::class_<AnyJob>("Job")
      .function("advance", onJob<&AnyJob::advance>)
      .function("progress", onJob<&AnyJob::progress>)
      .function("result", onJob<&AnyJob::result>);
}

}  // namespace ideal::wasm
