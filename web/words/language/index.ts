// Words for the messages of the modelling language, from a file for each part of it.
import type { Wordings } from '../message.ts';
import { DATA_WORDS } from './data.ts';

export const LANGUAGE_WORDS: Wordings = { ...DATA_WORDS };
