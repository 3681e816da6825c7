// What became of each layer of an imported map, and the form with which to choose otherwise.
import { byId, html } from '../shell/dom.ts';
import type { Draft } from './drafts.ts';
import type { ImportChoices, Importer } from './importer.ts';

const field = (id: string): HTMLInputElement => byId(id);

export function showImport({ file, layers = [], warnings = [] }: Partial<Draft>, importer: Importer): void {
  const choices = importer.choicesFor(file);
  byId('import-card').hidden = !choices && layers.length + warnings.length === 0;
  byId('warnings').replaceChildren(...warnings.map(({ message }) => html('li', {}, message)));
  byId('layers').hidden = layers.length === 0;
  const rows = layers.map(({ path, type, count, reason }) => {
    const cells = [path, type ?? 'left out', count.toLocaleString('en'), reason];
    return html('tr', type === null ? { class: 'left-out' } : {}, ...cells.map((cell) => html('td', {}, String(cell))));
  });
  byId('layer-rows').replaceChildren(...rows);

  byId('import-form').hidden = !choices;
  byId('import-form').dataset.file = file;
  byId('world-choice').hidden = !choices?.isProject;
  field('import-world').checked = choices?.world ?? false;
  field('import-fields').value = choices?.fields ?? '';
}

export const readChoices = (): ImportChoices => ({
  fields: field('import-fields').value,
  world: field('import-world').checked,
});
