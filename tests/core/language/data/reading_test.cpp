#include "language/data/reading.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <string>
#include <utility>

#include "language/data/writing.hpp"
#include "math/random.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// Such as `m[2,2]: 1 2 3 4; `, with the first index varying fastest. A refusal is its message and place.
std::string dataIn(const std::string& text) {
  try {
    std::string all;
    for (const auto& [name, array] : readData(text)) {
      all += name + "[" + withCommas(mapped(array.dimensions, [](int extent) { return toString(extent); })) + "]:";
      for (const double value : array.values) all += " " + toString(value);
      all += ";";
    }
    return all;
  } catch (const Refusal& refusal) {
    const SourcePosition start = refusal.span.value_or(SourceSpan{}).start;
    return std::string(refusal.reason.id) + " at " + toString(start.line) + ":" + toString(start.column);
  }
}

using DataCases = std::vector<std::pair<std::string, std::string>>;

void checkData(const DataCases& cases) {
  for (const auto& [text, expected] : cases) {
    CAPTURE(text);
    CHECK(dataIn(text) == expected);
  }
}

const DataCases& dumpCases() {
  static const DataCases cases{
      {"\"N\" <-\n5L\n`a.b` = -1.5e-3; 'c' <- .5 # why\r\n", "N[]: 5;a.b[]: -0.0015;c[]: 0.5;"},
      {"\xEF\xBB\xBFx<-c(NA, NA_real_, TRUE, F, Inf, -Inf, +2)", "x[7]: nan nan 1 0 inf -inf 2;"},
      {"x <- c(-1:1, 3:2, first = 9, `a b` = 8)", "x[7]: -1 0 1 3 2 9 8;"},
      {"x <- integer(0)\ny <- NULL\nz <- numeric(2)", "x[0]:;z[2]: 0 0;"},
      {R"(m <- structure(1:6, dim = 2:3, dimnames = list(NULL, c("a", "b", 'c'))))", "m[2, 3]: 1 2 3 4 5 6;"},
      {"m <- structure(.Data = c(1, 2, 3, 4), .Dim = as.integer(c(2, 2)))", "m[2, 2]: 1 2 3 4;"},
      {R"(g <- structure(c(2L, 1L), levels = c("a\"", 'b'), class = 'factor'))", "g[2]: 2 1;"},
      {"m <- matrix(1:6, nrow = 2, byrow = TRUE)", "m[2, 3]: 1 4 2 5 3 6;"},
      {"m <- matrix(0, ncol = 1, 2); a <- array(1:4, c(1, 2, 2))", "m[2, 1]: 0 0;a[1, 2, 2]: 1 2 3 4;"},
      {"x <- rep(1:2, 2, each = 2); y <- rep(1:2, c(1, 3))", "x[8]: 1 1 2 2 1 1 2 2;y[4]: 1 2 2 2;"},
      {"x <- rep(1:2, length.out = 3); y <- as.integer(-2.7)", "x[3]: 1 2 1;y[]: -2;"},
      {"\".RNG.name\" <- \"base::Super-Duper\"\n.RNG.seed <- 1\nmu <- 0", "mu[]: 0;"},
      {"d <- structure(list(a = 1:2), class = \"data.frame\", row.names = c(NA, -2L))", "a[2]: 1 2;"},
      {"# Nothing yet\n", ""},
  };
  return cases;
}

const DataCases& winBugsCases() {
  static const DataCases cases{
      {"list(N = 2, y = structure(.Data = c(1, 2, 3, 4, 5, 6), .Dim = c(2, 3)))", "N[]: 2;y[2, 3]: 1 4 2 5 3 6;"},
      {"list(a = structure(.Data = c(1,2,3,4,5,6,7,8), .Dim = c(2,2,2)))", "a[2, 2, 2]: 1 5 3 7 2 6 4 8;"},
      {"list(y = structure(c(1, 2, 3, 4), dim = c(2L, 2L)))", "y[2, 2]: 1 2 3 4;"},
      {"list(y = structure(c(1, 2, 3, 4), .Dim = c(2L, 2L)))", "y[2, 2]: 1 2 3 4;"},
      {"list(y = structure(c(1, 2, 3, 4), .Dim = c(2, 2)))", "dataOrderUnclear at 1:10"},
      {"d <- list(y = structure(.Data = c(1, 2, 3, 4), .Dim = c(2, 2)))", "dataOrderUnclear at 1:15"},
      {"list(y = structure(c(1, 2), .Dim = c(1, 2)))", "y[1, 2]: 1 2;"},
      {"list(N = 2)\nx[] y[,1] y[,3]\n1 -2 NA\n4 5 6\nEND\n", "N[]: 2;x[2]: 1 4;y[2, 3]: -2 5 nan nan nan 6;"},
      {"a[,2,1] a[,1,2]\n7 8", "a[1, 2, 2]: nan 7 8 nan;"},
  };
  return cases;
}

/// Cuts, copies and inserts pieces.
std::string mutatedData(std::string text, Rng& rng) {
  static const std::vector<std::string> pieces{
      "(",    ")",  ",", "=", "<-", ":",  "-",     "\"",   "\\",   "0",    "9",
      "1e99", "NA", "[", "]", "\n", "c(", "list(", "rep(", "NULL", "\xC2", std::string(1, '\0')};
  const auto below = [&](std::size_t count) { return static_cast<std::size_t>(rng.uniform() * real(count)); };
  for (std::size_t edits = 1 + below(3); edits > 0; --edits) {
    const std::string inserted =
        rng.bernoulli(0.7) ? pieces[below(pieces.size())] : text.substr(below(text.size()), below(8));
    text.replace(below(text.size()), below(4), rng.bernoulli(0.8) ? inserted : "");
  }
  return text;
}

}  // namespace

TEST_CASE("R's dump format gives what R would") { checkData(dumpCases()); }

TEST_CASE("WinBUGS's arrays are filled by rows, and R's by columns even in a list") { checkData(winBugsCases()); }

TEST_CASE("a fault in a data file is refused at its place") {
  checkData({
      {"x <- c(1,\n  2 3)", "dataUnexpected at 2:5"},
      {"x <- c(1, 2\n\n", "dataEndEarly at 1:12"},
      {"\"é\" <- c(1/3)", "dataArithmetic at 1:11"},
      {"x <- 12abc", "dataBadNumber at 1:6"},
      {"x <- 1\ry <- N", "dataNameAsValue at 2:6"},
      {"x <- 1\nx <- 2", "dataGivenTwice at 2:1"},
      {"\"x <- 1\n", "dataQuoteOpen at 1:1"},
      {"x <- c(\"a\")", "dataIsText at 1:6"},
      {"x <- rnorm(3)", "dataUnknownFunction at 1:6"},
      {"x <- structure(1:5, .Dim = 2:3)", "dataWrongLength at 1:6"},
      {"x <- rep(1, -1)", "dataBadCount at 1:13"},
      {"x <- rep(1, rows = 2)", "dataBadArgument at 1:13"},
      {"list(list(a = 1), list(a = 2))", "dataListInList at 1:6"},
      {"list(1)", "dataUnnamed at 1:6"},
      {"x[] y[]\n1 2\n3\nEND", "dataRowShort at 4:1"},
      {"x[] x[]\n1 2\nEND", "dataHeadingClash at 1:5"},
  });
}

TEST_CASE("data past a limit are refused before the memory is taken") {
  checkData({
      {"x <- 1:1e12", "dataTooLarge at 1:7"},
      {"x <- rep(1:1000, 1e6)", "dataTooLarge at 1:6"},
      {"x <- matrix(0, 1e6, 1e6)", "dataTooLarge at 1:6"},
      {"x <- array(integer(0), c(0, 1e6, 1e6))", "dataTooLarge at 1:6"},
      {"x <- array(1, rep(1, 17))", "dataTooManyDimensions at 1:6"},
      {"x[,9999,9999]\n1\nEND", "dataTooLarge at 1:1"},
      {"x <- " + std::string(100'000, '('), "dataTooDeep at 1:26"},
  });
}

TEST_CASE("written data read back with every digit") {
  const Array values = arrayOf(std::vector{0.1, 1.0 / 3, -1e-300, 123456789012345.0, 0.30000000000000004, -infinity});
  const DataSet data{{"m", {.dimensions = {3, 2}, .values = values}}, {"none", {.dimensions = {0}, .values = {}}}};
  const DataSet read = readData(writeData(data));
  REQUIRE(read.size() == 2);
  CHECK(read[0].second.dimensions == std::vector{3, 2});
  CHECK((read[0].second.values == values).all());
  CHECK(read[1].second.values.size() == 0);
}

TEST_CASE("a number of any length is rounded as strtod rounds it") {
  std::vector<std::string> numbers{"9007199254740993",     "9007199254740995",           "4503599627370496.5",
                                   "4503599627370496.501", "0.000000000000000000000000", "18446744073709551616"};
  Rng rng(1, Purpose::simulation);
  for (std::size_t i = 0; i < 3000; ++i) {
    std::string written(i % 7, '0');
    while (written.size() <= i % 29) written += static_cast<char>('0' + static_cast<int>(10 * rng.uniform()));
    numbers.push_back(written.insert(i % (written.size() + 1), "."));
  }
  for (const std::string& written : numbers) {
    CAPTURE(written);
    CHECK(readData("x <- " + written)[0].second.values[0] == std::strtod(written.c_str(), nullptr));
  }
}

TEST_CASE("mutated data are refused at a place, or read as arrays that fit their dimensions") {
  Rng rng(1, Purpose::simulation);
  int read = 0;
  for (const DataCases& cases : {dumpCases(), winBugsCases()}) {
    for (std::size_t i = 0; i < 60 * cases.size(); ++i) {
      const std::string text = mutatedData(cases[i % cases.size()].first, rng);
      CAPTURE(text);
      try {
        for (const auto& [name, array] : readData(text)) {
          REQUIRE(std::ranges::fold_left(array.dimensions, Index{1}, std::multiplies{}) == array.values.size());
        }
        ++read;
      } catch (const Refusal& refusal) {
        REQUIRE(refusal.span.has_value());
      }
    }
  }
  CHECK(read > 50);
}

}  // namespace ideal::language
