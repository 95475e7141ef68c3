// Any model is refused, or expands to a graph whose nodes have names. Its data follow a line that says `#data`.
#include <cstdint>
#include <cstdlib>

#include "language/data/reading.hpp"
#include "language/graph/expansion.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string text(bytes, bytes + size);
  const std::size_t split = std::min(text.find("#data\n"), text.size());
  try {
    const auto model = ideal::language::expand(text.substr(0, split), ideal::language::readData(text.substr(split)));
    // Large graphs would only slow the search, so they don't join the corpus.
    if (model.nodes.size() > 300) return -1;
    for (const auto& node : model.nodes) {
      if (nameOf(model, model.relations.at(node.relation)).empty()) std::abort();
    }
  } catch (const ideal::Refusal&) {
    return 0;
  }
  return 0;
}
