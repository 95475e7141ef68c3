import { HOSTED_SINGLE_FILE } from '../../teach/template.ts';
import type { Page } from './model.ts';

/** The site and the single file hold the same pages, and differ in how one names a place in them. */
export interface Edition {
  single: boolean;
  id(page: Page, anchor?: string): string;
  href(from: Page, to: Page, anchor?: string): string;
}

export const SITE: Edition = {
  single: false,
  id: (_page, anchor) => anchor ?? 'top',
  href: (from, to, anchor) => (from === to ? `#${anchor ?? 'top'}` : `${to.slug}.html${anchor ? `#${anchor}` : ''}`),
};

export const SINGLE_FILE: Edition = {
  single: true,
  id: (page, anchor) => (anchor ? `${page.slug}--${anchor}` : page.slug),
  href: (_from, to, anchor) => `#${SINGLE_FILE.id(to, anchor)}`,
};

/** The files that the site offers for download: each one's name on the site, by its name in dist/ and once saved. */
export const DOWNLOADS: Readonly<Record<string, string>> = {
  'ideal-observer.js': 'ideal-observer.js',
  'ideal-observer.html': HOSTED_SINGLE_FILE,
};
