// The texts that the debugger can show. Each keeps its own edits, so picking one never overwrites another.
import { byId, html } from '../shell/dom.ts';
import { layOut } from '../shell/format.ts';
import { EXAMPLE } from './example.ts';

const GROUPS = ['Yours', 'Named levels', 'Opened files'] as const;
const STORAGE_KEY = 'hitbox-drafts';

export interface Draft {
  readonly group: (typeof GROUPS)[number];
  readonly name: string;
  text: string;
  readonly warnings?: readonly string[];
}

export class Drafts {
  private all: Draft[] = [{ group: 'Yours', name: 'Your text', text: layOut(EXAMPLE) }];
  current = this.all[0];
  private readonly picker = byId<HTMLSelectElement>('drafts');
  private readonly editor = byId<HTMLTextAreaElement>('scene-text');

  constructor(onPick: () => void) {
    this.restore();
    this.pick(this.current);
    this.picker.addEventListener('change', () => {
      this.pick(this.all[Number(this.picker.value)]);
      onPick();
    });
    this.editor.addEventListener('input', () => {
      this.current.text = this.editor.value;
      this.save();
    });
  }

  setLevels(names: readonly string[]): void {
    const group = 'Named levels';
    const known = new Map(this.all.filter((draft) => draft.group === group).map((draft) => [draft.name, draft]));
    const levels = names.map((name): Draft => known.get(name) ?? { group, name, text: layOut({ level: name }) });
    this.all = [...this.all.filter((draft) => draft.group !== group), ...levels];
    this.pick(this.all.includes(this.current) ? this.current : this.all[0]);
  }

  /** Puts these in place of the files that were opened before, and picks one. */
  setOpened(opened: readonly Draft[]): void {
    this.all = [...this.all.filter(({ group }) => group !== 'Opened files'), ...opened];
    this.pick(opened.find(({ name }) => name === this.current.name) ?? opened[0]);
  }

  private pick(picked: Draft): void {
    this.current = picked;
    if (this.editor.value !== picked.text) this.editor.value = picked.text;
    const groups = GROUPS.map((label) => {
      const options = this.all.flatMap((draft, index) =>
        draft.group === label ? new Option(draft.name, String(index), false, draft === picked) : [],
      );
      const hint = label === 'Named levels' ? [html('option', { disabled: '' }, 'none: start with --levels DIR')] : [];
      return html('optgroup', { label }, ...(options.length > 0 ? options : hint));
    });
    this.picker.replaceChildren(...groups.filter((group) => group.hasChildNodes()));
    this.save();
  }

  /** Storage holds a few megabytes. A large import is left out before the user's own text is. */
  private save(): void {
    const typed = this.all.filter(({ group }) => group !== 'Opened files');
    const isKept = this.store(this.all) || (this.store(typed) && typed.includes(this.current));
    byId('unsaved').hidden = isKept;
  }

  private store(drafts: readonly Draft[]): boolean {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ drafts, current: drafts.indexOf(this.current) }));
      return true;
    } catch {
      return false;
    }
  }

  private restore(): void {
    try {
      const { drafts, current } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '');
      [this.all, this.current] = [drafts, drafts[current] ?? drafts[0]];
    } catch {
      // Nothing was stored, or the browser keeps no storage for this page.
    }
  }
}
