import type { Item, RegionAnswer, RegionRequest } from '../../../schemas/sets.ts';
import type { Budget } from '../budget.ts';
import { type Box, toRect, union } from '../geometry/box.ts';
import { BoxIndex } from '../spatial/box-index.ts';
import { boundsOf, boxAt } from '../spatial/box-list.ts';
import { setEdges } from '../spatial/box-tree.ts';
import { regionOf } from '../spatial/region/region.ts';
import { exactAreaOf, toSquareUnits } from './areas.ts';
import { ItemList } from './item-list.ts';

export function regionOfRects({ rects, intersect, subtract, format }: RegionRequest, budget: Budget): RegionAnswer {
  budget.require('rects', rects.length + (intersect?.length ?? 0) + (subtract?.length ?? 0), '/rects');
  const load = (items: Item[], pointer: string): ItemList => new ItemList(items, format, pointer, budget);
  const list = load(rects, '/rects');
  const masks = [intersect && load(intersect, '/intersect'), subtract && load(subtract, '/subtract')];
  const [within, without] = masks.map((mask) => mask && byLayer(mask, list, budget));
  const namesLayers = list.namesLayers || masks.some((mask) => mask?.namesLayers);
  if (namesLayers) budget.addResults(list.layers.size);

  const pieces: RegionAnswer['rects'] = [];
  const total = new Extent();
  const layers = Array.from(list.layers, ([name, { spelling: layer, items }]) => {
    // A sweep takes a while to set up even for one rect.
    budget.charge(500);
    const parts = { cover: list.edgesOf(items), within: within?.(name, items), without: without?.(name, items) };
    const edges = regionOf(parts, budget, () => budget.addResults(1));
    const extent = new Extent();
    for (let index = 0; index < edges.length / 4; index++) {
      const piece = boxAt(edges, index);
      budget.charge(20);
      extent.add(piece, exactAreaOf(piece));
      pieces.push(namesLayers ? Object.assign(toRect(piece), { layer }) : toRect(piece));
    }
    if (extent.bounds) total.add(extent.bounds, extent.area);
    return { layer, ...extent.toAnswer() };
  });
  return { rects: pieces, ...total.toAnswer(), ...(namesLayers && { layers }) };
}

/** The boxes of `intersect` or of `subtract` that matter to a layer, given its name and its items. */
type Mask = (layer: string, items: readonly number[]) => Float64Array;

function byLayer(mask: ItemList, rects: ItemList, budget: Budget): Mask {
  if (mask.namesLayers) return (layer) => mask.edgesOf(mask.layers.get(layer)?.items ?? []);
  if (rects.layers.size === 1) return () => mask.edges;
  // Sweeping the whole list for each of many layers would take quadratic time, so each gets only the boxes near it.
  const index = new BoxIndex(budget);
  for (let item = 0; item < mask.length; item++) index.add(boxAt(mask.edges, item));
  return (_, items) => {
    const near = index.overlapping(boundsOf(rects.edges, items));
    const edges = new Float64Array(4 * near.length);
    for (let item = 0; item < near.length; item++) setEdges(edges, item, near[item], 0, 0);
    return edges;
  };
}

class Extent {
  area = 0n;
  bounds: Box | undefined = undefined;

  add(bounds: Box, area: bigint): void {
    this.area += area;
    this.bounds = union(this.bounds, bounds);
  }

  toAnswer(): Pick<RegionAnswer, 'area' | 'bounds'> {
    return { area: toSquareUnits(this.area), bounds: this.bounds ? toRect(this.bounds) : null };
  }
}
