// What the engine offers of core/language.
#include "expose.hpp"
#include "language/data/reading.hpp"
#include "language/data/writing.hpp"
#include "language/functions/reference.hpp"
#include "language/run/forwards.hpp"
#include "language/run/sampling_job.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(language) {
  expose<language::languageReference>("languageReference");
  expose<language::readData>("readDump");
  expose<language::writeData>("writeDump");
  exposeJob<language::SamplingJob, language::SamplingRequest>("sampleModel");
  expose<language::runForwards>("runForwards");
}

}  // namespace ideal::wasm
