import { toMillionths } from '../../engine/geometry/millionths.ts';
import { pointerTo, quote, Refusal } from '../../errors/refusal.ts';

/** The fields that a browser's DOMRect has beyond a rect's, and the fields whose sum each must be. */
export const DOM_EDGES: Readonly<Record<string, readonly string[]>> = {
  left: ['x'],
  top: ['y'],
  right: ['x', 'width'],
  bottom: ['y', 'height'],
};

/** A DOMRect itself, as the library may be given one, keeps its fields on its prototype. */
export function plainRect(rect: Record<string, unknown>): Record<string, unknown> {
  return typeof rect.toJSON === 'function' ? rect.toJSON() : rect;
}

/** Refuses an edge that says something else than the clean rect does. `sent` is the edge's name as it was spelled. */
export function requireAgreement(edge: string, sent: string, value: unknown, rect: Record<string, unknown>): void {
  const fields = DOM_EDGES[edge];
  const terms = fields.map((field) => rect[field]);
  const refuse = (reason: string) => new Refusal('invalid_request', reason, { pointer: pointerTo(sent) });
  if (terms.includes(undefined)) {
    throw refuse(`${quote(edge)} is only allowed beside ${fields.map(quote).join(' and ')}. Give these, or remove it.`);
  }
  // Validation will name a field that is no number, or a negative size, which a DOMRect may have.
  if (!terms.every((term) => typeof term === 'number') || Number(rect.width) < 0 || Number(rect.height) < 0) return;
  const sum = terms.reduce((first, second) => first + second);
  if (typeof value === 'number' && Math.abs(toMillionths(value) - toMillionths(sum)) <= 1) return;
  throw refuse(`Must agree with ${fields.join(' + ')}, which is ${sum}. Correct it, or remove it.`);
}
