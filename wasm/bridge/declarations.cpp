// A program that the build runs to print the module's TypeScript declarations. It is not shipped.
#include <cstdio>

#include "convert.hpp"
#include "math/require.hpp"
#include "method.hpp"

namespace ideal::wasm {
namespace {

constexpr const char* preamble = R"(// Generated from the structs that wasm/ exposes.
export interface Job<Result> {
  advance(): boolean;
  progress(): number;
  result(): Result;
  delete(): void;
}

export interface Core {
  call(method: string, request: unknown): unknown;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export default function createCore(options: object): Promise<Core>;
)";

std::string sentence(const auto&... parts) { return (std::string(parts) + ...); }

struct TypeScript {
  Way way;

  std::string of(const Shape* shape) const { return std::visit(*this, shape->kind); }

  std::string operator()(shape::Flag /*unused*/) const { return "boolean"; }
  std::string operator()(shape::Text /*unused*/) const { return "string"; }
  std::string operator()(shape::Words /*unused*/) const { return "string"; }
  std::string operator()(shape::Real /*unused*/) const { return "number"; }
  std::string operator()(shape::Whole /*unused*/) const { return "number"; }
  std::string operator()(shape::Reals /*unused*/) const { return "Float64Array"; }
  std::string operator()(shape::Ends /*unused*/) const { return "[number, number]"; }
  std::string operator()(const shape::Choice& choice) const { return alternativesOf(choice); }
  std::string operator()(const shape::Optional& optional) const { return of(optional.item) + " | undefined"; }

  std::string operator()(const shape::List& list) const {
    return sentence(way == Way::request ? "ArrayLike<" : "Array<", of(list.item), ">");
  }

  std::string operator()(const shape::Dictionary& dictionary) const {
    return sentence("Record<string, ", of(valueIn(dictionary).shape), ">");
  }

  std::string operator()(const shape::Struct& record) const {
    std::string fields;
    for (const shape::Field& field : record.fields) {
      const bool optional = field.optional;
      fields += sentence(field.name, optional ? "?: " : ": ", of(field.shape), "; ");
    }
    return sentence("{ ", fields, "}");
  }
};

std::string declarationOf(const Method& method) {
  const std::string result = TypeScript{Way::result}.of(method.result);
  return sentence("  ", method.name, "(request: ", TypeScript{Way::request}.of(method.request),
                  "): ", method.isJob ? sentence("Job<", result, ">") : result, ";");
}

}  // namespace
}  // namespace ideal::wasm

int main() {  // NOLINT(bugprone-exception-escape): the build fails, as it should
  using namespace ideal::wasm;
  std::puts(preamble);
  std::puts("export interface CoreMethods {");
  for (const Method& method : methods()) std::puts(declarationOf(method).c_str());
  std::puts("}");
}
