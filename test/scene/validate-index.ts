// What must hold of a layer's index whenever a search begins.
import assert from 'node:assert/strict';
import { box } from '../../src/engine/geometry/box.ts';
import { NOBODY } from '../../src/engine/scene/index/layer-index.ts';
import { COLLIDER, FIRST, LINKS, NO_NODE, OBJECT, SECOND, TAGS, TYPES } from '../../src/engine/scene/index/tree.ts';
import { ALL_TYPES, maskOf, NO_TYPES } from '../../src/engine/scene/type-mask.ts';

const boxAt = (boxes, index) => [...boxes.subarray(4 * index, 4 * index + 4)];
const holds = (outer, inner) => outer.every((edge, at) => (at < 2 ? edge <= inner[at] : edge >= inner[at]));

/** The entries below a node, after checking that its bounds and its types cover each. */
function entriesBelow(tree, node) {
  const [first, second] = [FIRST, SECOND].map((link) => tree.links[LINKS * node + link]);
  const entries =
    first < 0
      ? Array.from({ length: second - ~first }, (_, offset) => ~first + offset)
      : [...entriesBelow(tree, first), ...entriesBelow(tree, second)];
  for (const entry of entries) {
    assert(holds(boxAt(tree.bounds, node), boxAt(tree.edges, entry)), `entry ${entry} reaches out of node ${node}`);
    assert.equal(tree.tags[TAGS * entry + TYPES] & ~tree.links[LINKS * node + TYPES], 0, `node ${node} lacks a type`);
  }
  return entries;
}

function entriesOf(tree, counts = (_entry) => true) {
  if (!tree || tree.root === NO_NODE) return [];
  return entriesBelow(tree, tree.root)
    .filter(counts)
    .map((entry) =>
      [OBJECT, COLLIDER, TYPES].map((tag) => tree.tags[TAGS * entry + tag]).concat(boxAt(tree.edges, entry)),
    )
    .filter(([, , types]) => types !== NO_TYPES);
}

/** Each active collider of the layer has exactly one entry that counts, with its type and its place. */
export function validateIndex(scene, layer) {
  const index = scene.indexOf(layer);
  index.collect(box(0, 0, 0, 0), ALL_TYPES, NOBODY);
  const stored = index.stored.flatMap(({ tree }) => entriesOf(tree, (entry) => index.counts(tree, entry)));
  const wanted = scene
    .bodies()
    .filter((body) => layer === undefined || body.layer === layer)
    .flatMap(({ sceneIndex, colliders, x, y }) =>
      colliders
        .filter(({ active }) => active)
        .map(({ index, type, left, top, right, bottom }) => [
          sceneIndex,
          index,
          maskOf(type),
          x + left,
          y + top,
          x + right,
          y + bottom,
        ]),
    );
  const spelt = (entries) => entries.map(String).sort();
  assert.deepEqual(spelt([...stored, ...entriesOf(index.moving?.tree)]), spelt(wanted));
}
