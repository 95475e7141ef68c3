# Embind declares an optional field as `name: T | undefined`, which TypeScript would not let a caller leave out.
file(READ ${declarations} text)
string(REGEX REPLACE "([A-Za-z0-9_]+): ([^:\n]* [|] undefined,?\n)" "\\1?: \\2" text "${text}")
file(WRITE ${declarations} "${text}")
