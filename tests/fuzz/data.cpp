// Any text is refused at a place, or gives data that can be written and read back.
#include <cstdint>
#include <cstdlib>

#include "language/data/reading.hpp"
#include "language/data/writing.hpp"
#include "math/require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  ideal::language::DataSet data;
  try {
    data = ideal::language::readData(std::string(bytes, bytes + size));
  } catch (const ideal::Refusal& refusal) {
    if (!refusal.span) std::abort();
  }
  for (const auto& [name, array] : data) {
    ideal::Index count = 1;
    for (const int extent : array.dimensions) count *= extent;
    if (count != array.values.size()) std::abort();
    // Large arrays would only slow the search, so they don't join the corpus.
    if (count > 1000) return -1;
    const auto again = ideal::language::readData(ideal::language::writeData({{"x", array}})).at(0).second.values;
    if (!(again == array.values || (again.isNaN() && array.values.isNaN())).all()) std::abort();
  }
  return 0;
}
