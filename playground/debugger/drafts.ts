// The texts that the debugger can show. The user's own are kept apart from the example, the levels and the opened
// files, which never change: typing over one of those starts a new text of the user's.
import type { ImportedLevel } from '../../schemas/levels.ts';
import { byId, html } from '../shell/dom.ts';
import { layOut } from '../shell/format.ts';
import { EXAMPLE } from './example.ts';
import { readStored, removeStored, store, storedKeys } from './storage.ts';
import type { TextEditor } from './text-editor.ts';

const GROUPS = ['Yours', 'Opened files', 'Named levels', 'Built in'] as const;
/** Each text has its own key in localStorage, so that no tab writes over what another has saved. */
const TEXT_KEY = 'hitbox-text-';
/** In sessionStorage, which each tab has to itself. */
const PICKED_KEY = 'hitbox-picked';
const OPENED_KEY = 'hitbox-opened';

export interface Draft extends Partial<Pick<ImportedLevel, 'layers' | 'warnings'>> {
  readonly group: (typeof GROUPS)[number];
  readonly name: string;
  text: string;
  /** The path of the opened file that it came from. */
  readonly file?: string;
}

const pathOf = ({ group, name }: Draft): string => `${group}/${name}`;
const storedNames = (): string[] =>
  storedKeys('localStorage').flatMap((key) => (key.startsWith(TEXT_KEY) ? key.slice(TEXT_KEY.length) : []));

export class Drafts {
  current: Draft = { group: 'Built in', name: 'Example', text: layOut(EXAMPLE) };
  private all = [...storedTexts(), ...(readStored<Draft[]>('sessionStorage', OPENED_KEY) ?? []), this.current];
  /** The key of the draft that was last picked in this tab. */
  private picked = readStored<string>('sessionStorage', PICKED_KEY);
  /**
   * The texts that were begun since the page loaded. It changes no others, since another tab may be showing them. This
   * is not kept in sessionStorage, because a duplicated tab gets a copy of that.
   */
  private readonly editable = new Set<Draft>();
  private readonly picker = byId<HTMLSelectElement>('drafts');
  private readonly editor: TextEditor;

  constructor(editor: TextEditor, onPick: () => void) {
    this.editor = editor;
    this.showPicked();
    editor.onInput((text) => this.save(text));
    this.picker.addEventListener('change', () => {
      this.pick(this.all[Number(this.picker.value)]);
      onPick();
    });
    byId('delete-text').addEventListener('click', () => {
      if (!confirm(`Delete "${this.current.name}" for good?`)) return;
      removeStored('localStorage', TEXT_KEY + this.current.name);
      this.all = this.all.filter((draft) => draft !== this.current);
      this.pick(this.all[0]);
      onPick();
    });
  }

  setLevels(names: readonly string[]): void {
    const levels = names.map((name): Draft => ({ group: 'Named levels', name, text: layOut({ level: name }) }));
    this.all = [...this.all.filter(({ group }) => group !== 'Named levels'), ...levels];
    this.showPicked();
  }

  /** Puts these in place of the files that were opened before, or of just `file`, and picks one. */
  setOpened(drafts: readonly Draft[], file?: string): void {
    const isReplaced = (draft: Draft): boolean => draft.file !== undefined && draft.file === (file ?? draft.file);
    this.all = [...this.all.filter((draft) => !isReplaced(draft)), ...drafts];
    const opened = this.all.filter(({ group }) => group === 'Opened files');
    // If these are too large to keep, a reload must not bring back the ones before them.
    if (!store('sessionStorage', OPENED_KEY, opened)) removeStored('sessionStorage', OPENED_KEY);
    this.pick(drafts.find(({ name }) => name === this.current.name) ?? drafts[0]);
  }

  /** A fallback does not count as picked: the pick from before a reload may be a level that has yet to be listed. */
  private showPicked(): void {
    this.show(this.all.find((draft) => pathOf(draft) === this.picked) ?? this.all[0]);
  }

  private save(text: string): void {
    if (!this.editable.has(this.current)) {
      const draft: Draft = { group: 'Yours', name: this.freeName(), text };
      this.all.unshift(draft);
      this.editable.add(draft);
      this.pick(draft);
    }
    this.current.text = text;
    byId('unsaved').hidden = store('localStorage', TEXT_KEY + this.current.name, text);
  }

  private freeName(): string {
    const taken = [...storedNames(), ...this.all.filter(({ group }) => group === 'Yours').map(({ name }) => name)];
    return `Your text ${Math.max(0, ...taken.map((name) => Number(name.replace(/\D/g, '')))) + 1}`;
  }

  private pick(draft: Draft): void {
    this.picked = pathOf(draft);
    store('sessionStorage', PICKED_KEY, this.picked);
    this.show(draft);
  }

  private show(shown: Draft): void {
    this.current = shown;
    this.editor.setText(shown.text);
    const isOwn = shown.group === 'Yours';
    byId('delete-text').hidden = !isOwn;
    byId('unsaved').hidden = !isOwn || readStored('localStorage', TEXT_KEY + shown.name) !== undefined;
    const groups = GROUPS.map((label) => {
      const options = this.all.flatMap((draft, index) =>
        draft.group === label ? new Option(draft.name, String(index), false, draft === shown) : [],
      );
      const hint = label === 'Named levels' ? [html('option', { disabled: '' }, 'none: start with --levels DIR')] : [];
      return html('optgroup', { label }, ...(options.length > 0 ? options : hint));
    });
    this.picker.replaceChildren(...groups.filter((group) => group.hasChildNodes()));
  }
}

/** The newest first. */
const storedTexts = (): Draft[] =>
  storedNames()
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => ({ group: 'Yours', name, text: readStored('localStorage', TEXT_KEY + name) ?? '' }));
