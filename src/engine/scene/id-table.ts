import type { Id } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Key, keyOf } from './key.ts';

/**
 * Finds an object's index by its id. It is a hash table in one typed array, because that fills several times as fast as a
 * Map, and threads can share it. It holds no ids itself, only the indexes of their owners.
 */
export interface IdTable {
  /** Unknown to callers, so that none can choose ids that collide. */
  readonly seed: number;
  /** Two numbers a slot: the hash, and the index plus one. Both are 0 in a free slot. */
  readonly slots: Int32Array;
}

/** What the indexes of a table stand for. One that is undefined has gone, and its id is not found. */
export interface IdOwners {
  at(index: number): { readonly id: Id } | undefined;
}

export const NOT_FOUND = -1;

const SEED = (Math.random() * 2 ** 32) | 0;

function hashOf(key: Key, seed: number): number {
  // Numbers mostly come in runs. Each four in a row get slots in a row, which are read from memory as one.
  if (typeof key === 'number') return (mix(mix(seed, key >> 2), (key / 2 ** 32) | 0) << 3) | ((key & 3) << 1);
  let hash = seed;
  for (let at = 0; at < key.length; at++) hash = mix(hash, key.charCodeAt(at));
  return hash;
}

function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Where in `slots` a key is, or else the free slot in which it belongs. */
function slotOf(slots: Int32Array, hash: number, key: Key, owners: IdOwners, start: number): number {
  const mask = slots.length - 2;
  let slot = hash & mask;
  for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
    const owner = slots[slot] === hash ? owners.at(start + slots[slot + 1] - 1) : undefined;
    if (owner && keyOf(owner.id) === key) break;
  }
  return slot;
}

/** `start` is the index that `owners` has for the table's first object. */
export function findId({ seed, slots }: IdTable, key: Key, owners: IdOwners, start = 0): number {
  const index = slots[slotOf(slots, hashOf(key, seed), key, owners, start) + 1] - 1;
  return index === NOT_FOUND ? NOT_FOUND : start + index;
}

/** Refuses a list in which two have one id. */
export function tableOfIds(objects: readonly { id: Id }[], pointer: string, budget: Budget): IdTable {
  // At most two thirds of the slots are taken.
  const slots = new Int32Array(2 << (32 - Math.clz32(1.5 * objects.length)));
  for (let index = 0; index < objects.length; index++) {
    const { id } = objects[index];
    const key = keyOf(id);
    const hash = hashOf(key, SEED);
    const slot = slotOf(slots, hash, key, objects, 0);
    budget.charge(typeof key === 'number' ? 3 : 3 + (key.length >> 2));
    if (slots[slot + 1] !== 0) {
      const reason = `Object ${slots[slot + 1] - 1} already has the id ${quote(id)}. Give each object an id of its own.`;
      throw new Refusal('duplicate_id', reason, { pointer: `${pointer}/${index}/id` });
    }
    slots[slot] = hash;
    slots[slot + 1] = index + 1;
  }
  return { seed: SEED, slots };
}
