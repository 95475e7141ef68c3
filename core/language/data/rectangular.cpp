#include "language/data/rectangular.hpp"

#include <cmath>
#include <limits>

#include "math/arrays.hpp"

namespace ideal::language {
namespace {

struct Heading {
  DataToken name;
  /// All but the first, which is the row.
  std::vector<int> indices{};
};

Heading readHeading(DataScanner& scanner) {
  Heading heading{.name = scanner.take()};
  scanner.expect("[");
  while (scanner.accept(",")) {
    const double index = scanner.next().number;
    if (index < 1 || index != std::floor(index) || index > mostDataValues) scanner.failFor(message<"dataIndex">());
    heading.indices.push_back(static_cast<int>(scanner.take().number));
    if (std::ssize(heading.indices) >= mostDataDimensions) {
      scanner.fail(heading.name, message<"dataTooManyDimensions">(mostDataDimensions));
    }
  }
  scanner.expect("]");
  return heading;
}

/// Row after row. As in WinBUGS, a row may run over several lines.
std::vector<double> readCells(DataScanner& scanner, std::size_t columns) {
  std::vector<double> cells;
  while (scanner.next().kind != DataToken::Kind::end && scanner.next().text != "END") {
    const double sign = scanner.accept("-") ? -1 : 1;
    const DataToken& token = scanner.next();
    const auto cell = token.kind == DataToken::Kind::number ? token.number : constantNamed(token.text);
    if (!cell) scanner.failFor(message<"dataCell">());
    scanner.spend(1, scanner.take());
    cells.push_back(sign * *cell);
  }
  const DataToken end = scanner.take();
  if (cells.size() % columns != 0) scanner.fail(end, message<"dataRowShort">(real(cells.size()), real(columns)));
  return cells;
}

RValue gathered(DataScanner& scanner, const std::vector<Heading>& headings, const std::vector<std::size_t>& columns,
                const std::vector<double>& cells) {
  const Heading& first = headings[columns[0]];
  const std::size_t rows = cells.size() / headings.size();
  std::vector<int> extents = first.indices;
  for (const std::size_t column : columns) {
    const Heading& heading = headings[column];
    if (heading.indices.size() != extents.size()) scanner.fail(heading.name, message<"dataHeadingClash">());
    for (std::size_t i = 0; i < extents.size(); ++i) extents[i] = std::max(extents[i], heading.indices[i]);
  }
  double width = 1;
  for (const int extent : extents) width *= extent;
  scanner.spend(std::max(width - real(columns.size()), 0.0) * std::max(real(rows), 1.0), first.name);

  RValue array{.where = first.name, .name = first.name, .dimensions = {static_cast<int>(rows)}};
  array.dimensions.insert(array.dimensions.end(), extents.begin(), extents.end());
  array.numbers.assign(rows * static_cast<std::size_t>(width), std::numeric_limits<double>::quiet_NaN());
  std::vector<char> isFilled(static_cast<std::size_t>(width));
  for (const std::size_t column : columns) {
    int slice = 0;
    for (std::size_t i = extents.size(); i-- > 0;) slice = (slice * extents[i]) + headings[column].indices[i] - 1;
    const auto place = static_cast<std::size_t>(slice);
    if (isFilled[place]++ != 0) scanner.fail(headings[column].name, message<"dataHeadingClash">());
    for (std::size_t row = 0; row < rows; ++row) {
      array.numbers[(place * rows) + row] = cells[(row * headings.size()) + column];
    }
  }
  return array;
}

}  // namespace

std::vector<RValue> readRectangle(DataScanner& scanner) {
  std::vector<Heading> headings;
  while (scanner.isAtNameBefore("[")) {
    if (std::ssize(headings) == mostDataNames) scanner.fail(scanner.next(), message<"dataTooManyNames">(mostDataNames));
    headings.push_back(readHeading(scanner));
  }
  const std::vector<double> cells = readCells(scanner, headings.size());

  std::vector<std::string_view> names;
  std::vector<std::vector<std::size_t>> columnsByName;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const auto place = static_cast<std::size_t>(std::ranges::find(names, headings[column].name.text) - names.begin());
    if (place == names.size()) {
      names.push_back(headings[column].name.text);
      columnsByName.emplace_back();
    }
    columnsByName[place].push_back(column);
  }
  std::vector<RValue> arrays;
  arrays.reserve(names.size());
  for (const auto& columns : columnsByName) arrays.push_back(gathered(scanner, headings, columns, cells));
  return arrays;
}

}  // namespace ideal::language
