import { columnsOf, emptyOf, rounded } from './objects.ts';
import { NoAnswer } from './scene.ts';

const INHERITED = ['type', 'sides', 'active'];

const SIZES = ['width', 'height'];

const omit = (fields, names) => Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

function withCollider(object, index, change) {
  if (!object.colliders?.[index]) throw new NoAnswer('unknown_collider');
  return { ...object, colliders: object.colliders.with(index, change(object.colliders[index])) };
}

function set(scene, { action: _, object: id, collider, ...fields }) {
  const sizes = omit(fields, Object.keys(omit(fields, SIZES)));
  const { colliders: own } = scene.get(id);
  if (collider === undefined && own?.length === 1 && !own[0].rows && Object.keys(sizes).length > 0) {
    set(scene, { object: id, collider: 0, ...sizes });
    return set(scene, { object: id, ...omit(fields, SIZES) });
  }
  const object = rounded(scene.get(id));
  const give = (target) => {
    if ((target.colliders ?? target.rows) && (fields.width ?? fields.height) !== undefined)
      throw new NoAnswer('invalid_request');
    return { ...target, ...fields };
  };
  if (collider !== undefined) return scene.edit(withCollider(object, collider, give));
  const overruled = INHERITED.filter((name) => name in fields);
  const colliders = object.colliders?.map((own) => omit(own, overruled));
  scene.edit({ ...give(object), ...(colliders && { colliders }) });
}

function paint(scene, { object, collider = 0, column = 0, row = 0, rows, transparent = '' }) {
  const painted = (bitmap) => {
    if (!bitmap.rows) throw new NoAnswer('unknown_collider');
    const grid = bitmap.rows.map((text) => [...text]);
    for (const [down, text] of rows.entries()) {
      for (const [across, value] of [...text].entries()) {
        if ([...transparent].includes(value)) continue;
        const [x, y] = [column + across, row + down];
        if (x < 0 || x >= columnsOf(bitmap) || !grid[y]) throw new NoAnswer('out_of_range');
        grid[y][x] = value;
      }
    }
    return { ...bitmap, rows: grid.map((cells) => Array.from(cells, (value) => value ?? emptyOf(bitmap)[0]).join('')) };
  };
  scene.edit(withCollider(scene.get(object), collider, painted));
}

export const EDITS = {
  put(scene, { objects }) {
    for (const object of objects) scene.edit(object);
  },
  set,
  paint,
  remove: (scene, { object }) => scene.remove(object),
};
