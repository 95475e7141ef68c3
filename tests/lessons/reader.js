// The real lessons' figures, as a reader who presses a phrase finds them.
import { readdirSync, readFileSync } from 'node:fs';
import { catalogueOf } from '../../web/build/site/catalogue.ts';
import { partsOf } from '../../web/build/site/markdown/links.ts';
import { stateOfPhrase } from '../../web/build/site/markdown/live.ts';
import { descendants, plainText } from '../../web/build/site/tokens.ts';
import { readPage } from '../../web/build/site/page.ts';
import { engineFor } from '../../web/engine/node.ts';
import { present } from '../../web/figures/figure.ts';
import { FIGURES } from '../../web/page/figures.ts';

const CATALOGUE = catalogueOf(FIGURES, engineFor());

/** A figure's values with these attributes, and the sentence under it. */
export async function look(id, attributes) {
  const texts = Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, String(value)]));
  const { values, parameters } = await CATALOGUE.get(id).run(texts);
  return {
    ...values,
    sentence: present(
      FIGURES.find((figure) => figure.id === id),
      values,
      parameters,
    ).sentence,
  };
}

/** The figure after the first phrase with these words, and then the reader's own changes. */
export function after(lesson, words, changes = {}) {
  const file = readdirSync('web/lessons').find((name) => parseInt(name) === lesson);
  const page = readPage(file, readFileSync(`web/lessons/${file}`, 'utf8'), CATALOGUE);
  const token = descendants(page.tokens).find((one) => partsOf(one).kind === 'set' && plainText(one) === words);
  if (!token) throw new Error(`${file} has no phrase “${words}”`);
  const { figure, attributes } = stateOfPhrase(partsOf(token).target, token, page);
  return look(figure.id, { ...attributes, ...changes });
}
