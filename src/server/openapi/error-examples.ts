// test/server/error-examples.test.ts has the request that earns each of these, and fails if the wording has changed.
import type { LimitName } from '../../../schemas/constants/limits.ts';
import type { ProblemCode } from '../../../schemas/constants/problems.ts';
import { Refusal } from '../../errors/refusal.ts';

interface Example {
  readonly reason: string;
  readonly pointer?: string;
  readonly limit?: LimitName;
}

const EXAMPLES: Partial<Record<ProblemCode, Example>> = {
  malformed_body: {
    reason: 'This is not JSON: close brace expected at line 1, column 2, where the text ends. Fix the syntax.',
  },
  invalid_request: { pointer: '/a/widht', reason: 'There is no field "widht" here. Did you mean "width"?' },
  limit_exceeded: { limit: 'depth', reason: 'More than 64 levels of JSON or XML nesting (limit "depth"). Flatten it.' },
  out_of_range: { pointer: '/a', reason: 'An edge lies beyond ±1e9. Make it smaller, or move it toward 0, 0.' },
  duplicate_id: {
    pointer: '/scene/objects/1/id',
    reason: 'Object 0 already has the id "hero". Give each object an id of its own.',
  },
  unknown_object: {
    pointer: '/moves/0/object',
    reason: 'No object has the id "nobody". Use the id of one that is in the scene and has not been removed.',
  },
  unknown_collider: {
    pointer: '/commands/0/collider',
    reason: '"hero" has no collider 9. It has no list of "colliders": leave "collider" out.',
  },
  unknown_type: {
    pointer: '/scene/objects/0/type',
    reason:
      'No type is named "lava". Use an index or one of "solid", "pushable", "sensor". To add a type, list it in the "extraTypes" of the scene.',
  },
  unknown_level: {
    pointer: '/scene/level',
    reason:
      'No level is named "nowhere". GET /v1/levels lists those that the service loaded with --levels. The library takes them in the option "levels".',
  },
  incomplete_matrix: {
    pointer: '/scene/colliderTypes',
    reason:
      'With 2 typeNames, colliderTypes needs as many rows of as many rules. Add what is missing, or use "extraTypes" and "rules".',
  },
  pivot_required: {
    pointer: '/moves/0/pivot',
    reason: '"hero" has several colliders, and so no one centre. Add "pivot": {"x", "y"}, from its position.',
  },
  empty_mover: {
    pointer: '/moves/0/object',
    reason: '"hero" has no area, so nothing could stop it. Give it a size, or use a ray query.',
  },
  unblockable_mover: {
    pointer: '/object',
    reason:
      'No type can block "hero", so it would get everywhere. Say what does, as in "rules": {"sensor": {"solid": "block"}}.',
  },
  invalid_level: {
    reason:
      'In "room.tmx": The map is "isometric", so its cells are not upright rects. Only orthogonal maps can be imported.',
  },
};

/** An example of an error that an operation can answer with. All routes that have its code show the same one. */
export function exampleOf(code: ProblemCode): Refusal {
  const example = EXAMPLES[code];
  if (!example) throw new Error(`The error code ${code} needs an example.`);
  return new Refusal(code, example.reason, example);
}
