// A ranking as a table and a sentence.
import type { Ranking, Standing } from '../ranking.ts';
import { listed, plural, sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { count, fixed } from '../../words/format.ts';
import type { Row } from './rows.ts';

/** A Bayes factor of 20, which Kass and Raftery (1995) call strong. */
const STRONG_EVIDENCE = 3;

const namesOf = (standings: Standing[]) => listed(standings.map(({ name }) => term(name)));
const kindOf = ({ of }: Ranking) => (of === 'sigmoids' ? t`sigmoids` : t`models`);

/** Candidates are compared only where all of them converged. */
function judged({ standings }: Ranking) {
  const allConverged = standings.every(({ converged }) => converged);
  return standings.map((standing, place) => {
    const isBehind = allConverged && place > 0;
    const ofPlace = !isBehind ? t`highest score` : standing.clearlyBehind ? t`clearly worse` : t`not clearly worse`;
    return { ...standing, isBehind, verdict: allConverged ? ofPlace : standing.converged ? '' : t`not converged` };
  });
}

/** The headers, then a row for each candidate. Scores are natural logarithms. */
export function rankingTable(ranking: Ranking): string[][] {
  const kind = ranking.of === 'sigmoids' ? t`Sigmoid` : t`Model`;
  const rows = judged(ranking).map((one) => [
    one.fitted ? t`${term(one.name)} (fitted)` : term(one.name),
    one.converged ? fixed(one.score, 1) : '',
    one.isBehind ? `${fixed(one.scoreBehind, 1)} (${fixed(one.standardError, 1)})` : '',
    one.converged && one.logEvidence !== undefined ? fixed(one.logEvidence, 1) : t`unknown`,
    one.verdict,
  ]);
  return [[kind, t`Leave-one-out score`, t`Behind (SE)`, t`Log evidence`, t`Verdict`], ...rows];
}

/** For the saved results. */
export const rankingRows = (ranking: Ranking): Row[] =>
  judged(ranking).map(({ name, converged, score, scoreBehind, standardError, isBehind, verdict }) => ({
    name: `${name} leave-one-out score`,
    meaning: isBehind ? t`${verdict}: ${fixed(scoreBehind, 1)} behind, SE ${fixed(standardError, 1)}` : verdict,
    ...(converged ? { score } : { instead: verdict }),
  }));

function byPrediction(ranking: Ranking): string {
  const [of, { standings }] = [kindOf(ranking), ranking];
  const level = standings.filter(({ clearlyBehind }) => !clearlyBehind);
  const behind = standings.filter(({ clearlyBehind }) => clearlyBehind);
  if (behind.length === 0) return t`Predicting left-out trials can't separate these ${of}: none is clearly worse.`;
  if (level.length === 1) return t`Of these ${of}, ${namesOf(level)} predicts left-out trials clearly best.`;
  return t`Predicting left-out trials can't separate the ${namesOf(level)} ${of}, but ${namesOf(behind)} is clearly
    worse.`;
}

/** Only where the evidence says something that prediction doesn't. */
function byEvidence({ standings }: Ranking): string {
  const against = standings.filter(
    ({ evidenceBehind = 0, clearlyBehind }) => evidenceBehind > STRONG_EVIDENCE && !clearlyBehind,
  );
  const best = standings.filter(({ evidenceBehind }) => evidenceBehind === 0);
  if (against.length === 0) return '';
  return t`The evidence, which depends on the priors, favours ${namesOf(best)} strongly over ${namesOf(against)}.`;
}

export function rankingSentence(ranking: Ranking): string {
  const [of, { standings }] = [kindOf(ranking), ranking];
  const unconverged = standings.filter(({ converged }) => !converged);
  if (unconverged.length > 0) return t`These ${of} can't be ranked, since ${namesOf(unconverged)} did not converge.`;
  const doubtful = Math.max(...standings.map((standing) => standing.doubtful));
  const doubt = plural(doubtful)`The scores are rough: ${count(doubtful)} [trial|trials] could not be left out
    reliably.`;
  return sentences(byPrediction(ranking), byEvidence(ranking), doubtful > 0 && doubt);
}
