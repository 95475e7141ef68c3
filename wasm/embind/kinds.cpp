#include "kinds.hpp"

#include <cctype>
#include <forward_list>

namespace ideal::wasm {

const char* joined(std::initializer_list<std::string_view> parts) {
  static std::forward_list<std::string> kept;
  std::string& text = kept.emplace_front();
  for (const std::string_view part : parts) text += part;
  return text.c_str();
}

const char* asIdentifier(const boost::typeindex::ctti_type_index& type) {
  constexpr std::string_view scope = "ideal::";
  std::string name = type.pretty_name();
  for (auto at = name.find(scope); at != std::string::npos; at = name.find(scope)) name.erase(at, scope.size());
  std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  return joined({name});
}

}  // namespace ideal::wasm
