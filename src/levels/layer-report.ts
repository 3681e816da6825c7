import type { LayerReport } from '../../schemas/levels.ts';
import type { ColliderType } from '../../schemas/scene.ts';
import type { Decision } from './selection.ts';

const MAX_REASONS = 3;

/** Counts what became of the tiles or objects of one layer. */
export class LayerCounts {
  private readonly byType = new Map<ColliderType | null, { count: number; reasons: Set<string> }>();

  get leftOut(): number {
    return this.byType.get(null)?.count ?? 0;
  }

  /**
   * `count` tiles or objects got these decisions: one, or one for each of their collision shapes. They count once for
   * each type, and as left out only if all of their shapes are.
   */
  add(decisions: readonly Decision[], count: number): void {
    const counted = new Set<unknown>();
    const picked = decisions.filter(({ kind }) => kind);
    for (const { kind, reason } of picked.length > 0 ? picked : decisions) {
      const type = kind?.type ?? null;
      const entry = this.byType.get(type) ?? { count: 0, reasons: new Set() };
      this.byType.set(type, entry);
      if (!counted.has(type)) entry.count += count;
      counted.add(type);
      if (entry.reasons.size <= MAX_REASONS) entry.reasons.add(reason);
    }
  }

  /** A layer with nothing in it still gets a row. */
  rows(path: string, { kind }: Decision): LayerReport[] {
    if (this.byType.size === 0) return [{ path, type: kind?.type ?? null, count: 0, reason: 'empty' }];
    return [...this.byType].map(([type, { count, reasons }]) => ({
      path,
      type,
      count,
      reason: [...reasons].map((reason, index) => (index < MAX_REASONS ? reason : 'and more')).join('; '),
    }));
  }
}
