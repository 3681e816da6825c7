const DIGIT_BITS = 4;
const WIDTH = 1 << DIGIT_BITS;

/** A node of a radix tree. It holds the indexes that agree with `index` above its own digit. */
interface Node<Value> {
  /** Where its digit starts in an index. At 0 the slots hold values, and above that nodes, of any lower level. */
  readonly shift: number;
  readonly index: number;
  /** Only the array with this owner may change it. Any other copies it first. */
  readonly owner: number;
  readonly slots: (Node<Value> | Value | undefined)[];
}

type Subtree<Value> = Node<Value> | undefined;

export type DifferenceVisitor<Value> = (index: number, own: Value | undefined, other: Value | undefined) => void;

let lastOwner = 0;

/**
 * Values by index, from 0 to 2^31 - 1. It takes memory only for what it holds, and is copied in constant time: copies share
 * their nodes until one of them writes. That makes it cheap to keep old states of a scene, and to find how two differ.
 */
export class SparseArray<Value> {
  private root: Subtree<Value> = undefined;
  private owner = ++lastOwner;

  get isEmpty(): boolean {
    return this.root === undefined;
  }

  get(index: number): Value | undefined {
    let node = this.root;
    while (node !== undefined && node.shift > 0) node = node.slots[digitOf(index, node.shift)] as Subtree<Value>;
    return node !== undefined && covers(node, index) ? (node.slots[digitOf(index, 0)] as Value) : undefined;
  }

  set(index: number, value: Value): void {
    let node = this.writable(this.root, index);
    this.root = node;
    while (node.shift > 0) {
      const digit = digitOf(index, node.shift);
      const child = this.writable(node.slots[digit] as Subtree<Value>, index);
      node.slots[digit] = child;
      node = child;
    }
    node.slots[digitOf(index, 0)] = value;
  }

  delete(index: number): void {
    this.root = this.without(this.root, index);
  }

  copy(): SparseArray<Value> {
    const copy = new SparseArray<Value>();
    copy.root = this.root;
    this.owner = ++lastOwner;
    return copy;
  }

  /** Goes by rising index. */
  forEach(visit: (value: Value, index: number) => void): void {
    compare(this.root, undefined, (index, value) => visit(value as Value, index));
  }

  /** Goes by rising index, and passes over the nodes that the two arrays share. */
  forEachDifference(other: SparseArray<Value> | undefined, visit: DifferenceVisitor<Value>): void {
    compare(this.root, other?.root, visit);
  }

  /** A node that can take the place of `node`, has room for the index, and may be changed. */
  private writable(node: Subtree<Value>, index: number): Node<Value> {
    const { owner } = this;
    if (node === undefined) return { shift: 0, index, owner, slots: new Array(WIDTH) };
    if (!covers(node, index)) {
      const parent: Node<Value> = { shift: shiftBetween(node.index, index), index, owner, slots: new Array(WIDTH) };
      parent.slots[digitOf(node.index, parent.shift)] = node;
      return parent;
    }
    return node.owner === owner ? node : { shift: node.shift, index: node.index, owner, slots: node.slots.slice() };
  }

  private without(node: Subtree<Value>, index: number): Subtree<Value> {
    if (node === undefined || !covers(node, index)) return node;
    const own = this.writable(node, index);
    const { shift, slots } = own;
    const digit = digitOf(index, shift);
    slots[digit] = shift > 0 ? this.without(slots[digit] as Subtree<Value>, index) : undefined;
    return slots[digit] !== undefined || slots.some((slot) => slot !== undefined) ? own : undefined;
  }
}

const digitOf = (index: number, shift: number): number => (index >> shift) & (WIDTH - 1);

const covers = <Value>(node: Node<Value>, index: number): boolean => (node.index ^ index) >> node.shift < WIDTH;

/** The shift of the highest digit in which two indexes differ; 0 if they are equal. */
const shiftBetween = (a: number, b: number): number => (31 - Math.clz32((a ^ b) | 1)) & -DIGIT_BITS;

function compare<Value>(a: Subtree<Value>, b: Subtree<Value>, visit: DifferenceVisitor<Value>): void {
  if (a === b) return;
  const first = (a ?? b) as Node<Value>;
  const shift = a && b ? Math.max(a.shift, b.shift, shiftBetween(a.index, b.index)) : first.shift;
  for (let digit = 0; digit < WIDTH; digit++) {
    const ofA = slotOf(a, shift, digit);
    const ofB = slotOf(b, shift, digit);
    if (ofA === ofB) continue;
    if (shift > 0) compare(ofA as Subtree<Value>, ofB as Subtree<Value>, visit);
    else visit((first.index & -WIDTH) | digit, ofA as Value | undefined, ofB as Value | undefined);
  }
}

/** What a subtree has under one digit at a level, which may lie above its own. */
function slotOf<Value>(node: Subtree<Value>, shift: number, digit: number): Node<Value> | Value | undefined {
  if (node === undefined) return undefined;
  if (node.shift === shift) return node.slots[digit];
  return digitOf(node.index, shift) === digit ? node : undefined;
}
