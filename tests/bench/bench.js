// Prints the tables of docs/speed.md. `npm run bench -- figures psychometric` runs one part, or one figure.
import { availableParallelism, cpus } from 'node:os';
import { launchChromium } from '../browser/chromium.js';
import { benchAdaptive } from './adaptive.js';
import { benchAgreement } from './agreement.js';
import { benchCommand } from './command.js';
import { benchCurves } from './curves.js';
import { benchFigures } from './figures.js';
import { benchHierarchy } from './hierarchy.js';
import { benchLanguage } from './language.js';
import { benchMemory } from './memory.js';
import { benchOthers } from './others.js';
import { benchSampling } from './sampling.js';
import { benchStartup } from './startup.js';
import { benchTasks } from './tasks.js';

const PARTS = {
  sampling: benchSampling,
  others: benchOthers,
  figures: benchFigures,
  tasks: benchTasks,
  memory: benchMemory,
  startup: benchStartup,
  command: benchCommand,
  curves: benchCurves,
  language: benchLanguage,
  agreement: benchAgreement,
  hierarchy: benchHierarchy,
  adaptive: benchAdaptive,
};
const [chosen, ...only] = process.argv.slice(2);
if (chosen && !PARTS[chosen]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);

const browser = await launchChromium();
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Chromium ${browser.version()}\n`);
for (const part of chosen ? [PARTS[chosen]] : Object.values(PARTS)) await part(browser, only);
await browser.close();
