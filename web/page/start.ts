import { engineFor, warmUp } from '../engine/browser.ts';
import { EXERCISES } from '../figures/exercises.ts';
import type { Figure } from '../figures/figure.ts';
import { defineElement } from './element/index.ts';
import { TAG } from './element/sharing.ts';
import { enableExercises } from './exercises/exercises.ts';
import { startPage } from './frame/index.ts';
import { type Progress, DeviceProgress } from './work/progress.ts';

/** Starts a page of the tutorial: its figures, its frame and its exercises. */
export function startSite(
  figures: readonly Figure[],
  progress: Progress = new DeviceProgress(() => localStorage),
): void {
  if (document.querySelector(TAG)) warmUp();
  defineElement(figures, engineFor);
  startPage();
  enableExercises(EXERCISES, engineFor(), progress);
}
