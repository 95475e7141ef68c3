import { showFiguresAlone } from './alone.ts';
import { enableContentsButton, followReading } from './contents.ts';
import { sendDropsToFit } from './dropping.ts';
import { forwardLinks } from './forwarding.ts';
import { reportPageHeight } from './height.ts';
import { showLiveNumbers } from '../prose/numbers.ts';
import { enablePhrases } from '../prose/phrases.ts';
import { prepareForPrint } from './print.ts';
import { restoreFittingTools, restoreLabs } from './restoring.ts';
import { focusOnlyOverflowing } from '../prose/scrollers.ts';
import { enableTips } from '../prose/tips.ts';
import { keepPlaceOnRotation } from './rotation.ts';

/** Brings a built page to life. Call it once the document is parsed and the element is defined. */
export function startPage(): void {
  forwardLinks();
  showFiguresAlone();
  restoreFittingTools();
  restoreLabs();
  sendDropsToFit();
  followReading();
  keepPlaceOnRotation();
  enableContentsButton();
  showLiveNumbers();
  enablePhrases();
  enableTips();
  focusOnlyOverflowing();
  prepareForPrint();
  reportPageHeight();
}
