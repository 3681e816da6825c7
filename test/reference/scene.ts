const DEFAULT_NAMES = ['solid', 'pushable', 'sensor'];
const DEFAULT_MATRIX = [['block', 'push', 'overlap'], ['block', 'push', 'overlap'], []];

/** The reference has no answer: the request is to be refused with this `code`, or without one, no answer is promised. */
export class NoAnswer extends Error {
  constructor(readonly code?: string) {
    super(code ?? 'no answer is promised');
  }
}

export class Scene {
  constructor({ objects, bounds = {}, typeNames = DEFAULT_NAMES, extraTypes = [], colliderTypes, rules }) {
    // A Map keeps the scene's order: a replaced object keeps its place, and a new one goes last.
    this.byId = new Map();
    for (const object of objects) this.put(object);
    this.bounds = bounds;
    this.names = [...typeNames, ...new Set(extraTypes.filter((name) => !typeNames.includes(name)))];
    this.ruleOf = this.overlaid(
      (moving, passive) => (colliderTypes ?? DEFAULT_MATRIX)[moving]?.[passive] ?? 'overlap',
      rules,
    );
    /** Ids as strings: of what was ever removed, and of what was rotated or edited. */
    this.gone = new Set();
    this.edited = new Set();
  }

  get objects() {
    return [...this.byId.values()];
  }

  get(id) {
    if (!this.byId.has(String(id))) throw new NoAnswer('unknown_object');
    return this.byId.get(String(id));
  }

  put(object) {
    this.byId.set(String(object.id), object);
  }

  edit(object) {
    this.put(object);
    this.edited.add(String(object.id));
  }

  remove(id) {
    this.gone.add(String(this.get(id).id));
    this.byId.delete(String(id));
  }

  /** The objects that a list of ids leaves. An id that names nothing matches nothing. */
  without(ids = []) {
    return this.objects.filter(({ id }) => !ids.map(String).includes(String(id)));
  }

  /** Returns a function that puts everything back as it is now. */
  remember() {
    const saved = { byId: new Map(this.byId), gone: new Set(this.gone), edited: new Set(this.edited) };
    return () => Object.assign(this, saved);
  }

  typeIndex(type) {
    if (typeof type === 'number') return type;
    if (this.names.includes(type)) return this.names.indexOf(type);
    const alike = this.names.filter((name) => name.toLowerCase() === type.toLowerCase());
    if (alike.length !== 1) throw new NoAnswer('unknown_type');
    return this.names.indexOf(alike[0]);
  }

  /** Whether a type passes a filter of `types`. */
  isAmong(type, types) {
    return types?.some((other) => this.typeIndex(other) === this.typeIndex(type)) ?? true;
  }

  /** Lays rules by name over a function from two type indexes to a rule. */
  overlaid(below, rules = {}) {
    const indexed = (byName, convert) =>
      new Map(
        Object.entries(byName).map(([name, value]) => [name === '*' ? name : this.typeIndex(name), convert(value)]),
      );
    const rows = indexed(rules, (row) => indexed(row, String));
    const inRow = (moving, passive) => rows.get(moving)?.get(passive) ?? rows.get(moving)?.get('*');
    return (moving, passive) => inRow(moving, passive) ?? inRow('*', passive) ?? below(moving, passive);
  }
}
