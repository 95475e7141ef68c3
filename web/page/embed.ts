// The script that a teacher's page includes: the element and nothing else.
import { engineFor } from '../engine/browser.ts';
import { FIGURES } from './figures.ts';
import { defineElement } from './element/index.ts';

defineElement(FIGURES, engineFor);
