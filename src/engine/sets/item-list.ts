import type { Id } from '../../../schemas/scene.ts';
import type { Format, Item } from '../../../schemas/sets.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { sortedOrder } from '../spatial/sorted-order.ts';
import { loadBoxes } from './load-boxes.ts';

const DEFAULT_LAYER = 'default';

/** One list of a request, checked and rounded. An item is known by its index in it. */
export class ItemList {
  readonly length: number;
  readonly edges: Float64Array;
  private readonly ids: Id[] = [];
  /** Negated, so that the first to take its turn has the smallest. */
  private readonly scores: Float64Array;
  /** By item, the number of its layer; and these numbers by name. */
  private readonly layers: Uint32Array;
  private readonly layerNumbers = new Map([[DEFAULT_LAYER, 0]]);
  private readonly budget: Budget;

  constructor(items: readonly Item[], format: Format | undefined, pointer: string, budget: Budget) {
    this.length = items.length;
    this.edges = loadBoxes(items, format, pointer, budget);
    this.scores = new Float64Array(items.length);
    this.layers = new Uint32Array(items.length);
    this.budget = budget;
    const hasIds = items.length > 0 && idOf(items[0]) !== undefined;
    const seen = new Set<string>();
    items.forEach((item, index) => {
      const id = idOf(item);
      budget.charge(hasIds ? 20 : 2);
      if (hasIds !== (id !== undefined)) throw idsOnSome(`${pointer}/${index}`, hasIds);
      if (id !== undefined && this.ids.push(id) > seen.add(String(id)).size)
        throw duplicate(id, `${pointer}/${index}/id`);
      if (Array.isArray(item)) return;
      this.scores[index] = -(item.score ?? 0);
      if (item.layer !== undefined) this.layers[index] = this.numberOf(String(item.layer));
    });
  }

  idOf(item: number): Id {
    return this.ids.length > 0 ? this.ids[item] : item;
  }

  /** Positions in `items`, or else all items, by falling score and then as they were sent. */
  inTurns(items?: Uint32Array): Uint32Array {
    const { scores } = this;
    const isAll = !items || items.length === this.length;
    return sortedOrder(isAll ? scores : Float64Array.from(items, (item) => scores[item]), this.budget);
  }

  /** The items of each layer that has any, by its name, as they were sent. */
  byLayer(): Map<string, Uint32Array> {
    const { layers, layerNumbers } = this;
    this.budget.charge(2 * this.length + 20 * layerNumbers.size);
    const counts = new Uint32Array(layerNumbers.size);
    for (let item = 0; item < layers.length; item++) counts[layers[item]]++;
    const members = Array.from(counts, (count) => new Uint32Array(count));
    for (let item = layers.length - 1; item >= 0; item--) members[layers[item]][--counts[layers[item]]] = item;
    const named = Array.from(layerNumbers, ([name, number]) => [name, members[number]] as const);
    return new Map(named.filter(([, items]) => items.length > 0));
  }

  /** The edges of one layer's items. They are not to be changed. */
  edgesOf(items: Uint32Array): Float64Array {
    if (items.length === this.length) return this.edges;
    const edges = new Float64Array(4 * items.length);
    for (let at = 0; at < items.length; at++) {
      for (let edge = 0; edge < 4; edge++) edges[4 * at + edge] = this.edges[4 * items[at] + edge];
    }
    return edges;
  }

  private numberOf(layer: string): number {
    const number = this.layerNumbers.get(layer) ?? this.layerNumbers.size;
    if (number === this.layerNumbers.size) this.layerNumbers.set(layer, number);
    return number;
  }
}

const idOf = (item: Item): Id | undefined => (Array.isArray(item) ? undefined : item.id);

function idsOnSome(pointer: string, firstHasOne: boolean): Refusal {
  const fault = firstHasOne
    ? 'This item has no "id", but the first has one.'
    : 'This item has an "id", but the first has none.';
  return new Refusal('invalid_request', `${fault} Give every item of the list an id, or none.`, { pointer });
}

function duplicate(id: Id, pointer: string): Refusal {
  return new Refusal('duplicate_id', `An earlier item has the id ${quote(id)} too. Give each its own.`, { pointer });
}
