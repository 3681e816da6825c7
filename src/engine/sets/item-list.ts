import type { Id } from '../../../schemas/scene.ts';
import type { Format, Item } from '../../../schemas/sets.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { sortedIndexes } from '../spatial/sorted-indexes.ts';
import { loadBoxes } from './load-boxes.ts';

const DEFAULT_LAYER = 'default';

interface LayerItems {
  /** The layer as its first item gave it: 7 and "7" are one layer. */
  readonly spelling: Id;
  readonly items: number[];
}

/** One list of a request, checked and rounded. An item is known by its index in it. */
export class ItemList {
  readonly length: number;
  readonly edges: Float64Array;
  /** By name, in the order of first appearance. */
  readonly layers = new Map<string, LayerItems>();
  /** Whether any item gives a `layer`. */
  namesLayers = false;
  private readonly ids: Id[];
  /** Negated, so that the best item has the smallest. */
  private readonly scores: Float64Array;
  private allByScore: Uint32Array | undefined = undefined;
  private readonly budget: Budget;

  constructor(items: readonly Item[], format: Format | undefined, pointer: string, budget: Budget) {
    this.length = items.length;
    this.edges = loadBoxes(items, format, pointer, budget);
    this.ids = readIds(items, pointer, budget);
    this.scores = new Float64Array(items.length);
    this.budget = budget;
    items.forEach((item, index) => {
      budget.charge(4);
      if (!Array.isArray(item)) this.scores[index] = -(item.score ?? 0);
      this.addToLayer(index, Array.isArray(item) ? undefined : item.layer);
    });
  }

  idOf(item: number): Id {
    return this.ids.length > 0 ? this.ids[item] : item;
  }

  /** Indexes into one layer's `items`, or else all items, by falling score and then as they were sent. */
  byScore(items?: readonly number[]): Uint32Array {
    const { scores, budget } = this;
    if (items && items.length < this.length) {
      const layerScores = Float64Array.from(items, (item) => scores[item]);
      return sortedIndexes(layerScores, budget);
    }
    this.allByScore ??= sortedIndexes(scores, budget);
    return this.allByScore;
  }

  /** The edges of one layer's items. They must not be changed. */
  edgesOf(items: readonly number[]): Float64Array {
    if (items.length === this.length) return this.edges;
    const edges = new Float64Array(4 * items.length);
    for (let at = 0; at < items.length; at++) {
      for (let edge = 0; edge < 4; edge++) edges[4 * at + edge] = this.edges[4 * items[at] + edge];
    }
    return edges;
  }

  private addToLayer(item: number, given: Id | undefined): void {
    this.namesLayers ||= given !== undefined;
    const spelling = given ?? DEFAULT_LAYER;
    const layer = this.layers.get(String(spelling));
    if (layer) layer.items.push(item);
    else this.layers.set(String(spelling), { spelling, items: [item] });
  }
}

/** Empty if the items have none. */
function readIds(items: readonly Item[], pointer: string, budget: Budget): Id[] {
  const hasIds = items.length > 0 && givenId(items[0]) !== undefined;
  const ids: Id[] = [];
  const seen = new Set<string>();
  items.forEach((item, index) => {
    const id = givenId(item);
    if (hasIds !== (id !== undefined)) throw idsOnSome(`${pointer}/${index}`, hasIds);
    if (id === undefined) return;
    budget.charge(20);
    ids.push(id);
    if (seen.add(String(id)).size < ids.length) throw duplicate(id, `${pointer}/${index}/id`);
  });
  return ids;
}

const givenId = (item: Item): Id | undefined => (Array.isArray(item) ? undefined : item.id);

function idsOnSome(pointer: string, firstHasOne: boolean): Refusal {
  const fault = firstHasOne
    ? 'This item has no "id", but the first has one.'
    : 'This item has an "id", but the first has none.';
  return new Refusal('invalid_request', `${fault} Give every item of the list an id, or none.`, { pointer });
}

function duplicate(id: Id, pointer: string): Refusal {
  return new Refusal('duplicate_id', `An earlier item has the id ${quote(id)} too. Give each its own.`, { pointer });
}
