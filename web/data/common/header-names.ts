import { isDetection, isForcedChoice, ROLES, type Role, type Shape } from './types.ts';

// Matched against a header without its units, case, spaces or punctuation.
const USUAL_NAMES: Record<Role, RegExp> = {
  level: /^((stim|stimulus|signal)?(levels?|intensity|intensities|strength|contrast)|coh|coherence|snr|x)$/,
  correct: /^((is|was|n|no|num|number)?(of)?correct|correcttrials|n?corr|acc|accuracy|n?hits|successes|nyes|numpos|k)$/,
  total: /^((n|num)?total|(n|no|num|number|total)?(of)?trials|outof|outofnum|count|n)$/,
  proportion: /^(p|prop|proportion|fraction|pct|perc|percent|percentage)(correct|corr|c|yes)?$/,
  stimulus:
    /^((stim|stimulus|signal|target)?(location|loc|position|side|interval)|stim|stimulus|target|corrans|correct(answer|response))$/,
  response: /^(response|resp|answer|choice|key|keypress)$/,
  confidence: /^(conf|confidence|certainty|sureness|(conf|confidence)?rating|confidence(level|response))$/,
};

// Names that only one kind of task gives its columns.
const TASK_NAMES: Partial<Record<Shape, Partial<Record<Role, RegExp>>>> = {
  'yes-no': {
    correct: /^(n|num|number|said)?(yes|yeses|seen|heard|detected)$/,
    response: /^(judge?ment|report|decision)$/,
  },
  detection: {
    stimulus: /^(signal|(is|signal|target|stim|stimulus)?present|(stim|stimulus|item)type)$/,
    response: /^((said)?yes|seen|heard|detected|judge?ment|report|decision)$/,
  },
};

// PsychoPy puts the name of a component or loop in front: `key_resp.corr`.
const PSYCHOPY_ENDINGS: Partial<Record<Role, string>> = { level: '.intensity', correct: '.corr', response: '.keys' };

// E-Prime puts the name of an object in front: `Stim.ACC`.
const E_PRIME_ENDINGS: Partial<Record<Role, string>> = { correct: '.acc', stimulus: '.cresp', response: '.resp' };

const SHARE_WORD =
  /^(percent(age)?|pct|perc|prop(ortion)?|fraction|p)(of)?|(percent(age)?|pct|perc|prop(ortion)?|fraction|rate)$/;
const SHARE_UNIT = /[([]\s*(in )?(%|per ?cent|pct|prop|fraction)/i;

const endsIn = (header: string, ending?: string): boolean =>
  ending !== undefined && header.toLowerCase().endsWith(ending);

export const isEPrimeName = (header: string, role: Role): boolean => endsIn(header, E_PRIME_ENDINGS[role]);

export const namesLoopResponse = (header: string): boolean => /\.response$/i.test(header);

/** One spelling for headers that differ only in case, spaces and underscores. */
export const loose = (header: string): string => header.normalize().toLowerCase().replace(/[\s_]/g, '');

export const bareName = (header: string): string =>
  header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace('%', 'percent')
    .replace(/[^\p{L}\p{N}]/gu, '');

export const namesLocation = (header: string): boolean =>
  /(loc|location|position|side|interval)$/.test(bareName(header));

/** Whether a header says that its column holds right and wrong, and not yes and no. */
export const namesScore = (header: string): boolean => /corr|acc/.test(bareName(header));

/** What the header would be without its word or unit for a share, such as `correct` for `Correct (%)`. */
const withoutShare = (header: string): string => bareName(header).replace(SHARE_WORD, '');

/** Whether a header names a count or a share of yeses. */
export const namesYeses = (header: string): boolean => countedOutcome(withoutShare(header)) === 'yeses';

/** Whether a header names a proportion or a percentage of right answers or of yeses. */
export function namesShare(header: string): boolean {
  const name = withoutShare(header);
  const isShare = name !== bareName(header) || SHARE_UNIT.test(header.normalize('NFKC'));
  return isShare && (USUAL_NAMES.correct.test(name) || namesYeses(header));
}

export function suggests(header: string, role: Role, shape: Shape = 'two-alternative'): boolean {
  const isYesShare = role === 'proportion' && namesYeses(header);
  // On a noise trial "hits" or "p" could count yeses, which are the wrong answers.
  const isScore = role === 'correct' || role === 'proportion';
  if (isDetection(shape) && isScore && !namesScore(header) && !isYesShare) return false;
  const isOtherTask = isYesShare && isForcedChoice(shape);
  if (namesShare(header) && !isOtherTask) return role === 'proportion';
  const patterns = [USUAL_NAMES[role], TASK_NAMES[isDetection(shape) ? 'detection' : shape]?.[role]];
  return (
    patterns.some((pattern) => pattern?.test(bareName(header))) ||
    endsIn(header, PSYCHOPY_ENDINGS[role]) ||
    isEPrimeName(header, role)
  );
}

/** The counts that a table may have a column each for. `signals` and `noises` are all the trials of that kind. */
const COUNTED = {
  hits: /^(h|hits?|tp|truepositives?|success(es)?)$/,
  misses: /^(m|miss(es|ed)?|fn|falsenegatives?|omissions?|fail(s|ures?)?)$/,
  falseAlarms: /^(fas?|falsealarms?|fp|falsepositives?|commissions?)$/,
  rejections: /^(crs?|(correct|corr)rej(ect|ects|ections?)?|tn|truenegatives?)$/,
  signals: /^(signals?|targets?|old|present|go)$/,
  noises: /^(noises?|lures?|foils?|new|absent|nogo|catch|nontargets?|distractors?)$/,
  right: /^(correct|corr)$/,
  wrong: /^(incorrect|incorr|wrong|errors?)$/,
  yeses: /^(said)?(yes|yeses|seen|heard|detected)$/,
  noes: /^(said)?(no|noes|nos|(not|un)(seen|heard|detected))$/,
};
export type Counted = keyof typeof COUNTED;

export function countedOutcome(header: string): Counted | undefined {
  if (/%|percent|rate|prop/i.test(header)) return undefined;
  const name = bareName(header).replace(/(count|trials|responses|total)$/, '');
  const names = [name, name.replace(/^(number|num|no|total)(of)?/, ''), name.replace(/^n|n$/, '')];
  return (Object.keys(COUNTED) as Counted[]).find((outcome) => names.some((one) => COUNTED[outcome].test(one)));
}

const matching =
  (pattern: RegExp) =>
  (header: string): boolean =>
    pattern.test(bareName(header));

// pandas heads its counts `size` or `0`.
const namesFrequency = matching(
  /^(freq|frequency|counts|count(of)?.+|tally|cases|weights?|num|number|size|0|n(obs|resp|responses))$/,
);
export const namesTally = (header: string): boolean => namesFrequency(header) || suggests(header, 'total');

/** Whether a column with this header may hold "hit", "miss" and so on. */
export const namesOutcome = matching(/(outcome|result|type|category|classification|sdt|response)$/);

/** Whether a 1 under this header means that there was a target. */
export const namesPresence = matching(
  /^(is|has)?((target|signal|stim|stimulus|probe)(present|presence|presented|shown|on|trial)?|present|presence)$/,
);
export const namesRightAnswer = matching(/^(corrans|correct(answer|response))$|cresp$/);
export const namesKeys = matching(/resp|key|ans|choice|press/);
export const namesAbsence = matching(/^(is)?((catch|blank|sham)(trial)?|(target|signal|stim|stimulus)?absent)$/);
export const namesTrialType = matching(/^(trial|stim|stimulus|target|signal|item)(type|kind)$|^trial$/);

/** Whether a column with this header names the screens of a trial, such as fixation and feedback. */
export const namesScreen = matching(
  /^(zone|screen|event|routine|sender|display|trialpart|testpart)(type|name)?$|^trialtype$/,
);
export const namesRowKind = (header: string): boolean =>
  namesScreen(header) || /(type|kind|part|phase|stage|task|name|label|tag)$/.test(bareName(header));

export const isUsualName = (header: string): boolean => ROLES.some((role) => suggests(header, role));
