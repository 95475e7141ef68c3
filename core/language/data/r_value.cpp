#include "language/data/r_value.hpp"

#include <cmath>
#include <limits>

#include "language/data/r_functions.hpp"
#include "math/arrays.hpp"

namespace ideal::language {
namespace {

constexpr int deepestData = 20;
/// An argument takes as much memory as this many numbers.
constexpr int argumentCost = 32;

class RReader {
 public:
  explicit RReader(DataScanner& scanner) : scanner_(&scanner) {}

  RValue value() {
    if (++depth_ > deepestData) scanner_->fail(scanner_->next(), message<"dataTooDeep">(deepestData));
    RValue read = signedValue();
    if (scanner_->isAt(":")) read = rangeFrom(read);
    --depth_;
    return read;
  }

 private:
  RValue signedValue() {
    const std::size_t start = scanner_->next().start;
    const bool isNegative = scanner_->accept("-");
    if (!isNegative) scanner_->accept("+");
    RValue read = plainValue();
    read.where.start = start;
    if (isNegative) std::ranges::transform(read.numbers, read.numbers.begin(), [](double x) { return -x; });
    return read;
  }

  RValue plainValue() {
    using enum DataToken::Kind;
    if (scanner_->accept("(")) {
      RValue inner = value();
      scanner_->expect(")");
      return inner;
    }
    if (scanner_->next().kind == symbol || scanner_->next().kind == end) scanner_->failFor(message<"dataValue">());
    const DataToken token = scanner_->take();
    if (token.kind == name && scanner_->accept("(")) return token.text == "c" ? joined(token) : call(token);
    if (token.kind == quoted || token.text == "NA_character_") return {.kind = RValue::Kind::text, .where = token};
    if (token.text == "NULL") return {.kind = RValue::Kind::null, .where = token};
    const std::optional<double> known = token.kind == number ? token.number : constantNamed(token.text);
    if (!known) scanner_->fail(token, message<"dataNameAsValue">(excerptOf(token)));
    scanner_->spend(1, token);
    return {.where = token, .numbers = {*known}, .isInteger = token.kind == number && token.text.ends_with('L')};
  }

  RValue rangeFrom(const RValue& from) {
    const DataToken colon = scanner_->take();
    const RValue to = signedValue();
    const auto isEnd = [](const RValue& one) { return one.numbers.size() == 1 && std::isfinite(one.numbers[0]); };
    if (!isEnd(from) || !isEnd(to)) scanner_->fail(colon, message<"dataBadRange">());
    const double length = to.numbers[0] - from.numbers[0];
    const double count = std::floor(std::abs(length) + 1e-10) + 1;
    scanner_->spend(count, colon);
    RValue range{.where = from.where, .numbers = std::vector<double>(static_cast<size_t>(count)), .isInteger = true};
    for (double i = 0; double& x : range.numbers) x = from.numbers[0] + std::copysign(i++, length);
    return range;
  }

  RValue argument() {
    std::optional<DataToken> name;
    if (scanner_->isAtNameBefore("=")) {
      name = scanner_->take();
      scanner_->take();
    }
    RValue read = value();
    read.name = name;
    if (!scanner_->isAt(")") && !scanner_->accept(",")) scanner_->failFor(message<"dataCommaOrBracket">());
    return read;
  }

  /// `c(…)` may have millions of arguments, so they aren't kept apart.
  RValue joined(const DataToken& function) {
    RValue all{.where = function};
    while (!scanner_->accept(")")) {
      const RValue part = argument();
      if (part.kind == RValue::Kind::list) scanner_->fail(part.where, message<"dataListInList">());
      if (part.kind == RValue::Kind::text) all.kind = part.kind;
      all.isInteger = all.isInteger || part.isInteger;
      all.numbers.insert(all.numbers.end(), part.numbers.begin(), part.numbers.end());
    }
    return all;
  }

  RValue call(const DataToken& name) {
    const RFunction function = rFunctionNamed(name.text);
    if (function == nullptr) scanner_->fail(name, message<"dataUnknownFunction">(excerptOf(name)));
    RCall made{.scanner = scanner_, .function = name};
    while (!scanner_->accept(")")) {
      scanner_->spend(argumentCost, scanner_->next());
      made.arguments.push_back(argument());
    }
    RValue result = function(made);
    result.where = name;
    return result;
  }

  DataScanner* scanner_;
  int depth_ = 0;
};

}  // namespace

RValue readRValue(DataScanner& scanner) { return RReader(scanner).value(); }

std::optional<double> constantNamed(std::string_view name) {
  if (name == "NA" || name == "NA_real_" || name == "NA_integer_" || name == "NaN") {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (name == "TRUE" || name == "T") return 1;
  if (name == "FALSE" || name == "F") return 0;
  if (name == "Inf") return infinity;
  return std::nullopt;
}

std::vector<double> byColumns(const std::vector<double>& byRows, const std::vector<int>& dimensions) {
  std::vector<double> values(byRows.size());
  for (std::size_t place = 0; place < values.size(); ++place) {
    std::size_t rest = place;
    std::size_t source = 0;
    for (const int dimension : dimensions) {
      const auto extent = static_cast<std::size_t>(dimension);
      source = (source * extent) + (rest % extent);
      rest /= extent;
    }
    values[place] = byRows[source];
  }
  return values;
}

}  // namespace ideal::language
