// Words for the messages of the modelling language, from a file for each part of it.
import type { Wordings } from '../message.ts';
import { DATA_WORDS } from './data.ts';
import { DISTRIBUTION_WORDS } from './distributions.ts';
import { MODEL_WORDS } from './model.ts';
import { SAMPLING_WORDS } from './sampling.ts';

export const LANGUAGE_WORDS: Wordings = { ...DATA_WORDS, ...MODEL_WORDS, ...DISTRIBUTION_WORDS, ...SAMPLING_WORDS };
