// Choosing the files, or pasting a table.
import { html } from 'lit';
import { plural, t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { startWith, type Context } from './state.ts';

export function chooser({ parameters, initial, set }: Context) {
  const { source } = parameters;
  const start = (files: File[]) => set(startWith(files, parameters, initial));
  const choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) start([...input.files]);
    // So that choosing the same file again, once it has been mended, reads it again.
    input.value = '';
  };
  const paste = ({ currentTarget }: Event) => {
    const fold = (currentTarget as HTMLElement).closest('details');
    const text = fold?.querySelector('textarea')?.value;
    if (!fold || !text?.trim()) return;
    fold.open = false;
    fold.querySelector('summary')?.focus();
    start([new File([text], 'pasted.txt')]);
  };
  const [first, ...others] = source?.files ?? [];
  const chosen =
    first && others.length > 0
      ? plural(others.length)`${first.name} and ${count(others.length)} [other file|other files]`
      : first?.name;
  return html`<label class="drop ${first ? 'filled' : ''}">
      <input type="file" multiple @change=${choose} />
      <strong>${chosen ?? t`Drop your data here`}</strong>
      <span
        >${first ? t`Drop or choose others` : t`or choose one or several files. They never leave this device.`}</span
      >
    </label>
    <details class="fold">
      <summary>${t`Paste a table`}</summary>
      <textarea rows="5" aria-label=${t`Table`} spellcheck="false" placeholder="level correct total"></textarea>
      <button type="button" @click=${paste}>${t`Fit this table`}</button>
    </details>`;
}
