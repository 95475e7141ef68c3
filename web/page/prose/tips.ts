import { all } from '../common/dom.ts';

const MARGIN = 8;
/** Long enough for the pointer to cross from a term to its tip. */
const LINGER_MS = 200;

function place(tip: HTMLElement, link: HTMLElement) {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const above = bottom + MARGIN + height > innerHeight && top - MARGIN - height > 0;
  const x = Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - width - MARGIN));
  tip.style.left = `${scrollX + x}px`;
  tip.style.top = `${scrollY + (above ? top - MARGIN - height : bottom + MARGIN)}px`;
}

/** Terms and citations explain themselves on hover, focus or a first tap. Escape dismisses them. */
export function enableTips(): void {
  let open: { link: HTMLElement; tip: HTMLElement } | undefined;
  let timer: number | undefined;

  const keep = () => clearTimeout(timer);
  function hide() {
    keep();
    if (open) open.tip.hidden = true;
    open = undefined;
  }
  function hideSoon({ pointerType }: PointerEvent) {
    if (pointerType !== 'touch') timer = window.setTimeout(hide, LINGER_MS);
  }

  for (const link of all('a.explained')) {
    const tip = document.getElementById(link.getAttribute('aria-describedby') ?? '');
    if (!tip) continue;
    const show = () => {
      hide();
      open = { link, tip };
      tip.hidden = false;
      place(tip, link);
    };
    let firstTap = false;
    link.addEventListener('pointerdown', ({ pointerType }) => {
      firstTap = pointerType === 'touch' && open?.link !== link;
    });
    link.addEventListener('click', (event) => {
      if (firstTap) {
        event.preventDefault();
        show();
      } else hide();
      firstTap = false;
    });
    link.addEventListener('pointerenter', ({ pointerType }) => {
      if (pointerType !== 'touch') show();
    });
    link.addEventListener('pointerleave', hideSoon);
    link.addEventListener('focus', show);
    link.addEventListener('blur', hide);
  }
  for (const tip of all('.tip')) {
    tip.addEventListener('pointerenter', keep);
    tip.addEventListener('pointerleave', hideSoon);
  }
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') hide();
  });
  addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && !target.closest('.explained, .tip')) hide();
  });
  addEventListener('resize', () => {
    if (open) place(open.tip, open.link);
  });
}
