#include "language/syntax/token_stream.hpp"

#include <array>
#include <cstdio>
#include <string>

namespace ideal::language {
namespace {

/// What a word processor, a PDF file or another language has in place of one of ours.
struct Lookalikes {
  std::string_view characters;
  std::string_view meant;
};

constexpr std::array lookalikes{Lookalikes{"−–—‐‑", "-"}, Lookalikes{"∼˜～", "~"}, Lookalikes{"←", "<-"},
                                Lookalikes{"×∗·⋅", "*"},  Lookalikes{"÷", "/"},    Lookalikes{"ˆ", "^"},
                                Lookalikes{"≤", "<="},    Lookalikes{"≥", ">="},   Lookalikes{"≠", "!="},
                                Lookalikes{"&", "&&"},    Lookalikes{"|", "||"},   Lookalikes{"//", "#"}};

/// Such as U+200B, which also shows a character that can't be seen.
std::string codePointOf(std::string_view character) {
  unsigned code =
      static_cast<unsigned char>(character[0]) & (character.size() == 1 ? 0xFFU : 0x7FU >> character.size());
  for (const char next : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  std::array<char, 16> written{};
  std::snprintf(written.data(), written.size(), "U+%04X", code);
  return written.data();
}

Message aboutForeign(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character[0]);
  if (character.size() == 1 && (lead < ' ' || lead > '~')) return message<"hiddenCharacter">(codePointOf(character));
  if (std::string_view("\"'`“”‘’").contains(character)) return message<"quotationMark">(character);
  for (const auto& [characters, meant] : lookalikes) {
    if (characters.contains(character)) return message<"lookalikeCharacter">(character, meant);
  }
  return message<"foreignCharacter">(character, codePointOf(character));
}

std::string_view closerOf(const Token& opening) {
  if (opening.is("(")) return ")";
  return opening.is("[") ? "]" : "}";
}

}  // namespace

void refuseAt(SourceSpan span, const Message& reason) { throw Refusal(reason, span); }

bool TokenStream::skip(std::string_view text) {
  if (!peek().is(text)) return false;
  take();
  return true;
}

void TokenStream::close(const Token& opening) {
  const std::string_view closer = closerOf(opening);
  if (skip(closer)) return;
  const Token& next = peek();
  if (next.kind == TokenKind::foreign || next.kind == TokenKind::openComment) refuseNext({});
  if (!startsLine() && next.is("=")) refuseAt(next.span, message<"equalsInBrackets">());
  if (opening.is("(") && next.is("<-") && opening.span.start.line == next.span.start.line)
    refuseAt(next.span, message<"arrowInBrackets">());
  if (startsLine() || atEnd() || next.is("<-") || std::string_view(")]{};~").contains(next.text))
    refuseAt(opening.span,
             message<"bracketUnclosed">(opening.text, opening.span.start.line, opening.span.start.column, closer));
  refuseNext(message<"commaOrBracket">(closer));
}

void TokenStream::refuseNext(const Message& wanted) const {
  const Token& next = peek();
  if (next.kind == TokenKind::foreign) refuseAt(next.span, aboutForeign(next.text));
  if (next.kind == TokenKind::openComment) refuseAt(next.span, message<"commentUnclosed">());
  if (next.kind == TokenKind::end) refuseAt(next.span, message<"modelEndsEarly">(wanted));
  refuseAt(next.span, message<"tokenUnexpected">(wanted, next.text));
}

}  // namespace ideal::language
