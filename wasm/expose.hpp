// One line gives the engine a typed method: `expose` for a quick function, `exposeJob` for long work.
#pragma once

#include <emscripten/bind.h>

#include <memory>
#include <utility>

#include "analysis/job.hpp"
#include "bridge/convert.hpp"
#include "bridge/method.hpp"

namespace ideal::wasm {

template <class Result, class Request>
Request requestOf(Result (*)(const Request&));

template <auto Function>
  requires(!Job<std::invoke_result_t<decltype(Function), decltype(requestOf(Function))>>)
void expose(const char* name) {
  using Request = decltype(requestOf(Function));
  add({.name = name,
       .request = &shapeOf<Request, Way::request>,
       .result = &shapeOf<std::invoke_result_t<decltype(Function), Request>, Way::result>,
       .isJob = false,
       .call = [](const val& request) { return resultToJs(Function(requestFromJs<Request>(request))); }});
}

template <Job J>
class JobOf final : public AnyJob {
 public:
  explicit JobOf(auto request) : job_(std::move(request)) {}

  bool advance() override { return job_.advance(); }
  double progress() override { return job_.progress(); }
  val result() override { return resultToJs(job_.result()); }

 private:
  J job_;
};

template <auto Function, class Request = decltype(requestOf(Function)),
          Job J = std::invoke_result_t<decltype(Function), Request>>
void expose(const char* name) {
  add({.name = name,
       .request = &shapeOf<Request, Way::request>,
       .result = &shapeOf<decltype(std::declval<J>().result()), Way::result>,
       .isJob = true,
       .call = [](const val& request) {
         return handleOf(std::make_unique<JobOf<J>>(Function(requestFromJs<Request>(request))));
       }});
}

template <Job J, class Request>
void exposeJob(const char* name) {
  add({.name = name,
       .request = &shapeOf<Request, Way::request>,
       .result = &shapeOf<decltype(std::declval<J>().result()), Way::result>,
       .isJob = true,
       .call = [](const val& request) {
         return handleOf(std::make_unique<JobOf<J>>(requestFromJs<Request>(request)));
       }});
}

}  // namespace ideal::wasm
