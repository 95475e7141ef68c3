import { t } from '../../words/index.ts';

/** What the frame says in more than one place. */
export const WORDS = {
  siteName: t`Ideal Observer`,
  pageTitle: (title: string) => t`${title} · Ideal Observer`,
  contents: t`Contents`,
  summary: t`What you have learnt`,
  print: t`Print`,
  figure: (number: string) => t`Figure ${number}`,
  noScript: t`This figure is drawn by JavaScript, which is off here. Turn it on, or download the page and open it in a
    browser.`,
  unknownFigure: (id: string, known: string[]) =>
    t`There is no figure called “${id}”. The figures are: ${known.join(', ')}.`,
};
