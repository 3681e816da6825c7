import { collidersOf, layerOf, piecesOf, traitsOf } from './objects.ts';
import { Scene } from './scene.ts';
import { around, asRect, edges, meet, overlap, relation, shared } from './shapes.ts';

export function pairs({ rects, others, touching = true }) {
  const [first, second] = [rects.map(edges), (others ?? rects).map(edges)];
  const found = [];
  first.forEach((a, i) => {
    for (let j = others ? 0 : i + 1; j < second.length; j++) if (meet(a, second[j], touching)) found.push([i, j]);
  });
  return found;
}

export function overlaps({ scene: sent, touching, types }) {
  const scene = new Scene(sent);
  const { objects } = scene;
  const counts = ({ type }) => scene.isAmong(type, types);
  const counted = (object) => piecesOf(object).filter(counts);
  const isOneRect = (object) => {
    const parts = collidersOf(object).filter((part) => traitsOf(object, part).active && counts(traitsOf(object, part)));
    return parts.length === 1 && !parts[0].rows;
  };
  return objects.flatMap((a, index) =>
    objects.slice(index + 1).flatMap((b) => {
      const met = counted(a).flatMap((p) =>
        counted(b).flatMap((q) => (layerOf(a) === layerOf(b) && meet(p, q, touching) ? [[p, q]] : [])),
      );
      if (met.length === 0) return [];
      const loosely = met.some(([p, q]) => overlap(p, q)) ? 'overlapping' : 'touching';
      return {
        a: a.id,
        b: b.id,
        relation: isOneRect(a) && isOneRect(b) ? relation(...met[0]) : loosely,
        intersection: asRect(around(met.map(([p, q]) => shared(p, q)))),
        union: asRect(around([...counted(a), ...counted(b)])),
      };
    }),
  );
}
