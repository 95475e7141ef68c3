#pragma once

#include <optional>

#include "language/program/program.hpp"

namespace ideal::language {

/// For each input of a program with one copy, the routine that works out again only what depends on that input.
class Dependents {
 public:
  /// The program must outlive this.
  Dependents(const Program& program, Index inputs);

  const Routine& of(Index input);

 private:
  /// The call that fills a slot.
  struct Source {
    std::uint32_t operation;
    Calls call;
  };

  Routine routineFor(Slot start);

  const Program& program_;
  std::vector<Source> sources_;
  /// The slots that are computed from slot s are `users_[firstUser_[s]]` up to those of the next.
  std::vector<std::uint32_t> firstUser_;
  std::vector<Slot> users_;
  std::vector<double> weights_;
  std::vector<bool> reached_;
  std::vector<std::optional<Routine>> routines_;
  std::size_t stored_ = 0;
};

}  // namespace ideal::language
