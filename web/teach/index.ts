// The script of the single file, of the builder's page, and of every file that the builder makes.
import { engineFor } from '../engine/browser.ts';
import { FIGURES } from '../page/figures.ts';
import { defineElement } from '../page/element/index.ts';
import { mendLinks } from '../page/common/link.ts';
import { keepSite } from '../page/offline.ts';
import { startSite } from '../page/start.ts';
import { openFile, openLink } from './arrival.ts';
import { keepDrafts } from './builder/draft.ts';
import { builderOf } from './builder/index.ts';
import { isHostedSingleFile, TEMPLATE_ID, rememberPage, SCRIPT_ID } from './template.ts';
import type { Purpose } from './outputs.ts';

const { purpose, assignment } = document.documentElement.dataset;
const isOneFile = document.currentScript?.id === SCRIPT_ID;

if (isOneFile && purpose) startSite(FIGURES, openFile(purpose as Purpose, assignment));
else if (isOneFile || document.getElementById(TEMPLATE_ID)) {
  mendLinks();
  rememberPage();
  startSite([...FIGURES, builderOf(FIGURES)], isOneFile ? openLink() : undefined);
  keepDrafts(FIGURES);
  if (isHostedSingleFile()) keepSite();
} else defineElement(FIGURES, engineFor);
