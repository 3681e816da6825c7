export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** One of the playground's scenes. */
export interface Stage {
  /** Called whenever it comes into view. */
  show(): Promise<void>;
  hide?(): void;
  /** Called when the user closes a failure instead of trying again. Without it, the picture stays grey until the next answer. */
  recover?(): Promise<void>;
  /** What each key does here, by `KeyboardEvent.key` with letters in lower case. A button with `data-key` does the same. */
  readonly keys?: Keys;
}

export interface Shift {
  readonly dx: number;
  readonly dy: number;
}

export const arrowKeys = (act: (shift: Shift) => void): Keys => ({
  ArrowLeft: () => act({ dx: -1, dy: 0 }),
  ArrowRight: () => act({ dx: 1, dy: 0 }),
  ArrowUp: () => act({ dx: 0, dy: -1 }),
  ArrowDown: () => act({ dx: 0, dy: 1 }),
});
