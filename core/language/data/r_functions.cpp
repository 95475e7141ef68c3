#include "language/data/r_functions.hpp"

#include <cmath>
#include <utility>

#include "math/arrays.hpp"

namespace ideal::language {
namespace {

using Arguments = std::vector<RValue*>;

/// As R does it: by name, and then the rest in order. An argument that is left out is null.
Arguments matched(RCall& call, std::initializer_list<std::string_view> names) {
  Arguments found(names.size(), nullptr);
  for (const bool byName : {true, false}) {
    for (RValue& argument : call.arguments) {
      if (argument.name.has_value() != byName) continue;
      const auto place = argument.name ? found.begin() + (std::ranges::find(names, argument.name->text) - names.begin())
                                       : std::ranges::find(found, nullptr);
      if (place == found.end() || *place != nullptr) {
        call.scanner->fail(argument.name.value_or(argument.where), message<"dataBadArgument">(call.function.text));
      }
      *place = &argument;
    }
  }
  return found;
}

RValue subjectOf(const RCall& call, RValue* first) {
  if (first == nullptr) call.scanner->fail(call.function, message<"dataNoArgument">(call.function.text));
  return std::move(*first);
}

std::vector<int> countsIn(const RCall& call, const RValue& value) {
  if (value.numbers.empty()) call.scanner->fail(value.where, message<"dataBadCount">());
  std::vector<int> counts;
  for (const double x : value.numbers) {
    if (!(x >= 0) || x != std::floor(x)) call.scanner->fail(value.where, message<"dataBadCount">());
    if (x > mostDataValues) call.scanner->fail(value.where, message<"dataTooLarge">(mostDataValues));
    counts.push_back(static_cast<int>(x));
  }
  return counts;
}

int countIn(const RCall& call, const RValue* value, int otherwise) {
  if (value == nullptr) return otherwise;
  if (value->numbers.size() != 1) call.scanner->fail(value->where, message<"dataBadCount">());
  return countsIn(call, *value)[0];
}

/// Where `fills` is set, one value serves for the whole array. R would also recycle several, which hides mistakes.
RValue shaped(const RCall& call, RValue value, std::vector<int> dimensions, bool fills) {
  if (value.kind != RValue::Kind::numbers) return value;
  if (std::ssize(dimensions) > mostDataDimensions) {
    call.scanner->fail(call.function, message<"dataTooManyDimensions">(mostDataDimensions));
  }
  double size = 1;
  double bound = 1;
  for (const int extent : dimensions) {
    size *= extent;
    bound *= std::max(extent, 1);
  }
  if (bound > mostDataValues) call.scanner->fail(call.function, message<"dataTooLarge">(mostDataValues));
  if (fills && value.numbers.size() == 1) {
    call.scanner->spend(size, call.function);
    value.numbers = std::vector(static_cast<std::size_t>(size), value.numbers[0]);
  }
  if (size != real(value.numbers.size())) {
    call.scanner->fail(call.function, message<"dataWrongLength">(size, real(value.numbers.size())));
  }
  value.dimensions = std::move(dimensions);
  value.dialect = RValue::Dialect::r;
  return value;
}

/// Of the attributes, only the dimensions matter. A factor is its codes, and a data frame is a list.
RValue rStructure(RCall& call) {
  const auto named = [&](std::string_view name) -> RValue* {
    const auto found = std::ranges::find_if(
        call.arguments, [&](const RValue& argument) { return (argument.name ? argument.name->text : "") == name; });
    return found == call.arguments.end() ? nullptr : &*found;
  };
  RValue* const data = named(".Data");
  const RValue* const oldDim = named(".Dim");
  const RValue* const dim = oldDim != nullptr ? oldDim : named("dim");
  RValue value = subjectOf(call, data != nullptr ? data : named(""));
  if (dim == nullptr || dim->kind == RValue::Kind::null) return value;
  value = shaped(call, std::move(value), countsIn(call, *dim), false);
  const bool showsR = dim->isInteger || oldDim == nullptr;
  if (showsR == (data != nullptr)) value.dialect = RValue::Dialect::unclear;
  if (!showsR && data != nullptr) value.dialect = RValue::Dialect::winBugs;
  return value;
}

RValue rMatrix(RCall& call) {
  const Arguments given = matched(call, {"data", "nrow", "ncol", "byrow", "dimnames"});
  RValue value = subjectOf(call, given[0]);
  const auto length = static_cast<int>(value.numbers.size());
  const auto toHoldAll = [&](int other) { return other == 0 ? 0 : (length + other - 1) / other; };
  const int rows = countIn(call, given[1], toHoldAll(countIn(call, given[2], 1)));
  const int columns = countIn(call, given[2], toHoldAll(rows));
  value = shaped(call, std::move(value), {rows, columns}, true);
  if (countIn(call, given[3], 0) != 0) value.numbers = byColumns(value.numbers, value.dimensions);
  return value;
}

RValue rArray(RCall& call) {
  const Arguments given = matched(call, {"data", "dim", "dimnames"});
  RValue value = subjectOf(call, given[0]);
  return given[1] == nullptr ? value : shaped(call, std::move(value), countsIn(call, *given[1]), true);
}

RValue rRep(RCall& call) {
  const Arguments given = matched(call, {"x", "times", "length.out", "each"});
  const RValue source = subjectOf(call, given[0]);
  if (source.kind == RValue::Kind::list) call.scanner->fail(source.where, message<"dataListInList">());
  const int each = countIn(call, given[3], 1);
  const std::vector<int> times = given[1] != nullptr ? countsIn(call, *given[1]) : std::vector{1};
  const bool isByElement = times.size() > 1;
  if (isByElement && (times.size() != source.numbers.size() || each != 1)) {
    call.scanner->fail(call.function, message<"dataBadTimes">());
  }
  std::vector<double> once;
  for (std::size_t i = 0; i < source.numbers.size(); ++i) {
    const int copies = isByElement ? times[i] : each;
    call.scanner->spend(std::max(copies - 1, 0), call.function);
    once.insert(once.end(), static_cast<std::size_t>(copies), source.numbers[i]);
  }
  double length = real(once.size()) * (isByElement ? 1 : times[0]);
  if (given[2] != nullptr && !once.empty()) length = countIn(call, given[2], 0);
  call.scanner->spend(std::max(length - real(once.size()), 0.0), call.function);
  RValue repeated{.kind = source.kind, .numbers = std::vector<double>(static_cast<std::size_t>(length))};
  for (std::size_t i = 0; double& x : repeated.numbers) x = once[i++ % once.size()];
  return repeated;
}

RValue rZeros(RCall& call) {
  const int length = countIn(call, matched(call, {"length"})[0], 0);
  call.scanner->spend(length, call.function);
  return {.numbers = std::vector<double>(static_cast<std::size_t>(length)), .dimensions = {length}};
}

RValue rAsNumeric(RCall& call) {
  RValue value = subjectOf(call, matched(call, {"x"})[0]);
  value.dimensions.clear();
  return value;
}

RValue rAsInteger(RCall& call) {
  RValue value = rAsNumeric(call);
  for (double& x : value.numbers) x = std::trunc(x);
  value.isInteger = true;
  return value;
}

RValue rList(RCall& call) { return {.kind = RValue::Kind::list, .members = std::move(call.arguments)}; }

}  // namespace

RFunction rFunctionNamed(std::string_view name) {
  if (name == "structure") return rStructure;
  if (name == "list") return rList;
  if (name == "matrix") return rMatrix;
  if (name == "array") return rArray;
  if (name == "rep") return rRep;
  if (name == "as.integer") return rAsInteger;
  if (name == "as.numeric" || name == "as.double") return rAsNumeric;
  if (name == "integer" || name == "numeric" || name == "double" || name == "logical") return rZeros;
  return nullptr;
}

}  // namespace ideal::language
