#include "language/data/reading.hpp"

#include <utility>

#include "language/data/r_value.hpp"
#include "language/data/rectangular.hpp"

namespace ideal::language {
namespace {

class DataReader {
 public:
  explicit DataReader(std::string_view text) : scanner_(text) {}

  DataSet read() && {
    while (scanner_.next().kind != DataToken::Kind::end) {
      if (!scanner_.accept(";")) readStatement();
    }
    return std::move(data_);
  }

 private:
  void readStatement() {
    if (scanner_.isAtNameBefore("[")) {
      for (const RValue& array : readRectangle(scanner_)) add(array);
    } else if (scanner_.isAtNameBefore("(")) {
      RValue list = readRValue(scanner_);
      if (list.kind != RValue::Kind::list) scanner_.fail(list.where, message<"dataUnnamed">());
      addMembers(list, false);
    } else {
      readAssignment();
    }
  }

  void readAssignment() {
    if (!scanner_.isAtNameBefore("")) scanner_.failFor(message<"dataName">());
    const DataToken name = scanner_.take();
    if (!scanner_.accept("=")) scanner_.expect("<-");
    RValue value = readRValue(scanner_);
    value.name = name;
    if (value.kind == RValue::Kind::list) {
      addMembers(value, true);
    } else {
      add(value);
    }
  }

  /// WinBUGS never assigns its list to a name, so one that is assigned is R's.
  void addMembers(RValue& list, bool isAssigned) {
    using enum RValue::Dialect;
    for (RValue& member : list.members) {
      const bool orderMatters = std::ranges::count_if(member.dimensions, [](int extent) { return extent > 1; }) > 1;
      if (orderMatters && member.dialect == (isAssigned ? winBugs : unclear)) {
        scanner_.fail(member.where, message<"dataOrderUnclear">());
      }
      if (orderMatters && member.dialect == winBugs) member.numbers = byColumns(member.numbers, member.dimensions);
      add(member);
    }
  }

  void add(const RValue& value) {
    if (value.kind == RValue::Kind::list) scanner_.fail(value.where, message<"dataListInList">());
    if (!value.name || value.name->text.empty()) scanner_.fail(value.where, message<"dataUnnamed">());
    const DataToken& name = *value.name;
    if (name.text.starts_with(".RNG.") || value.kind == RValue::Kind::null) return;
    if (value.kind == RValue::Kind::text) scanner_.fail(value.where, message<"dataIsText">(excerptOf(name)));
    if (lookUp(data_, name.text) != nullptr) scanner_.fail(name, message<"dataGivenTwice">(excerptOf(name)));
    if (std::ssize(data_) == mostDataNames) scanner_.fail(name, message<"dataTooManyNames">(mostDataNames));
    DataArray array{.dimensions = value.dimensions, .values = arrayOf(value.numbers)};
    if (array.dimensions.empty() && array.values.size() != 1) {
      array.dimensions = {static_cast<int>(array.values.size())};
    }
    data_.emplace_back(name.text, std::move(array));
  }

  DataScanner scanner_;
  DataSet data_;
};

}  // namespace

DataSet readData(const std::string& text) { return DataReader(text).read(); }

}  // namespace ideal::language
