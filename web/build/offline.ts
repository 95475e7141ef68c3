// Makes a finished site work with no network.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainScript } from './bundles.ts';
import { DOWNLOADS } from './site/edition.ts';

/** The address in a tag that loads a script or a stylesheet from beside the page. */
const ASSET = /(?<=<(?:script|link)\b[^<>]* (?:src|href)=")[\w.-]+\.(?:js|css)(?=")/g;

const shortHash = (content: Buffer | string) => hash('sha256', content).slice(0, 12);

/** Adds the service worker, which lists every file. So this is the last step to change the site. */
export async function keepOffline(site: string): Promise<void> {
  const read = (file: string) => readFileSync(join(site, file));
  writeFileSync(join(site, 'offline.js'), await plainScript('web/offline/register.ts'));
  const files = readdirSync(site).sort();

  const versioned = new Map<string, string>();
  const version = (file: string) => {
    if (!versioned.has(file)) versioned.set(file, `${file}?v=${shortHash(read(file))}`);
    return versioned.get(file) ?? file;
  };
  for (const page of files.filter((file) => file.endsWith('.html'))) {
    const html = read(page).toString();
    const end = html.indexOf('</head>');
    // A page that loads nothing, as the single file, is meant to travel alone.
    if (!html.slice(0, end).match(ASSET)) continue;
    const head = `${html.slice(0, end)}<script defer src="offline.js"></script>\n`;
    writeFileSync(join(site, page), head.replace(ASSET, version) + html.slice(end));
  }

  // A download is linked to by its plain name, even if a page also loads it.
  const downloads: string[] = Object.values(DOWNLOADS);
  const addressesOf = (file: string) => [versioned.get(file) ?? file, ...(downloads.includes(file) ? [file] : [])];
  const integrityOf = (file: string) => `sha256-${hash('sha256', read(file), 'base64')}`;
  const entries = files.flatMap((file) => addressesOf(file).map((address) => [address, integrityOf(file)]));
  const list = JSON.stringify(Object.fromEntries(entries));
  const constants = { FILES: list, RELEASE: JSON.stringify(shortHash(list)) };
  writeFileSync(join(site, 'service-worker.js'), await plainScript('web/offline/worker/service-worker.ts', constants));
}
