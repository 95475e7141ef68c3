// The script of the site's pages. The builder's page and the single file have web/teach/index.ts instead.
import { FIGURES } from './figures.ts';
import { mendLinks } from './common/link.ts';
import { startSite } from './start.ts';

mendLinks();
startSite(FIGURES);
