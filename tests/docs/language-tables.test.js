// The manual's tables come from the core's own. To write them afresh: vitest run THIS_FILE --update
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';

const PAGE = resolve('docs/language.md');

const code = (text) => (text === '' ? '' : `\`${text}\``);
const tableOf = (headers, rows) =>
  [headers, headers.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const namesOf = ({ usage, aliases }) => [usage, ...aliases].map(code).join(' or ');

const distributionTable = (heading, entries) =>
  tableOf(
    [heading, 'Parameters', 'Values', 'Density at x'],
    entries.map((entry) => [
      namesOf(entry),
      entry.parameters.map(({ symbol, role, domain }) => `${code(symbol)}: ${role}, ${domain}`).join('; '),
      code(entry.support),
      code(entry.formula),
    ]),
  );

function sectionsOf({ distributions, functions, links }) {
  const { true: plain, false: others } = Object.groupBy(distributions, (entry) => entry.truncatable);
  return {
    distributions: [distributionTable('Can be truncated', plain), distributionTable("Can't be truncated", others)],
    functions: [
      tableOf(
        ['Function', 'Definition or example'],
        functions.map((entry) => [namesOf(entry), code(entry.formula)]),
      ),
      tableOf(
        ['Link', 'Means'],
        links.map(({ name, inverse }) => [code(`${name}(y) <- x`), code(`y <- ${inverse}(x)`)]),
      ),
    ],
  };
}

test("the manual's tables of distributions and functions are the core's", async () => {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, tables] of Object.entries(sectionsOf(await engineFor().languageReference()))) {
    const marked = new RegExp(`(<!-- ${name} -->).*(<!-- /${name} -->)`, 's');
    expect(page).toMatch(marked);
    page = page.replace(marked, (_, start, end) => [start, ...tables, end].join('\n\n'));
  }
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
