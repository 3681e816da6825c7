import type { Box } from '../geometry/box.ts';
import type { Body } from './body.ts';
import { type Reader, scan, type Visitor } from './shelf.ts';

/** The bodies that were last put into a scene, and are on no shelf yet. */
export class Recent {
  readonly bodies: Body[] = [];
  /** Of the bodies and their colliders together. */
  count = 0;
  /** The box around each body that was there at the last search, side by side, which is far quicker to read through. */
  private readonly edges: number[] = [];
  private boxed = 0;

  add(body: Body): void {
    const { bodies } = this;
    const last = bodies.length - 1;
    if (last >= 0 && bodies[last].order === body.order) {
      bodies[last] = body;
    } else {
      bodies.push(body);
      this.count += body.colliders.length + 1;
    }
  }

  /** As a shelf's `some`. */
  some(area: Box, reader: Reader, visit: Visitor): boolean {
    const { bodies, edges } = this;
    // The last one may yet be replaced, and so gets no box.
    for (; this.boxed < bodies.length - 1; this.boxed++) this.addBox(bodies[this.boxed]);
    reader.budget.charge(this.boxed >> 1);
    const { left, top, right, bottom } = area;
    for (let at = 0; at < edges.length; at += 4) {
      const isNear =
        +(edges[at] < right) & +(left < edges[at + 2]) & +(edges[at + 1] < bottom) & +(top < edges[at + 3]);
      if (isNear && scan(bodies[at / 4], area, reader, visit)) return true;
    }
    return bodies.length > 0 && scan(bodies[bodies.length - 1], area, reader, visit);
  }

  private addBox({ x, y, colliders }: Body): void {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const part of colliders) {
      left = Math.min(left, part.left);
      top = Math.min(top, part.top);
      right = Math.max(right, part.right);
      bottom = Math.max(bottom, part.bottom);
    }
    this.edges.push(x + left, y + top, x + right, y + bottom);
  }
}
