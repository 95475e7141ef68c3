import { all } from '../common/dom.ts';

/** Equations, tables and code take focus so that keys can scroll them. Those that fit need not be a tab stop. */
export function focusOnlyOverflowing(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const scroller = target.closest('.scroller');
      if (!scroller) continue;
      if (scroller.scrollWidth > scroller.clientWidth) scroller.setAttribute('tabindex', '0');
      else scroller.removeAttribute('tabindex');
    }
  });
  // The contents are watched too, since they widen when the maths fonts load.
  for (const box of all('.scroller, .scroller > *')) observer.observe(box);
}
