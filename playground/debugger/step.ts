// What one command did, in words.
import type { Command, Hit, MoveResult, SceneEvent } from '../../src/api/engine.ts';
import type { Id } from '../shared/objects.ts';
import type { Facts } from '../shell/dom.ts';
import { formatBlocked, formatCount, formatList } from '../shell/format.ts';
import { type FindFigure, figureFinder } from './figures.ts';
import type { Moment } from './replay.ts';

const MAX_COMMAND_LENGTH = 200;

interface StepReport {
  readonly title: string;
  readonly facts: Facts;
  /** Only a move has any. */
  readonly events?: readonly SceneEvent[];
}

export function reportStep({ scene, last }: Moment, find: FindFigure): StepReport {
  if (!last) return { title: 'At the start', facts: { scene: formatCount(scene.objects.length, 'object') } };
  const { command, before, answer } = last;
  const result = answer.results.at(-1) as Partial<MoveResult> & { hits?: Hit[] };
  const findBefore = figureFinder(before.objects);
  const names = (ids: readonly Id[] = []): string =>
    formatList(ids.map((id) => (find(id) ?? findBefore(id))?.name ?? id));
  const hitIds = result.hits?.map(({ object }) => object);
  const expected: Record<string, unknown> = ('expect' in command && command.expect) || {};
  const unmet = answer.stopped?.differs.map((field) => `${field} ${JSON.stringify(expected[field])}`);
  const contacts = result.contacts?.map(
    ({ side, other }) => `${side}: ${other === undefined ? 'the bounds' : names([other])}`,
  );
  const isDryRun = 'dryRun' in command && command.dryRun;

  const facts = {
    with: describe(command),
    'stops the run': unmet && `it expected ${unmet.join(', ')}`,
    [isDryRun ? 'would end at' : 'ends at']: result.x === undefined ? undefined : `${result.x}, ${result.y}`,
    blocked: result.blocked ? formatBlocked(names(result.blockedBy) || 'the bounds', result.blockedSides) : '',
    pushed: names(result.pushed),
    jammed: names(result.jammed),
    carried: names(result.carried),
    contacts: formatList(contacts ?? []),
    overlaps: names(result.overlaps?.map(({ other }) => other)),
    hits: hitIds && (names(hitIds) || 'nothing'),
  };
  return { title: titleOf(command, names), facts, events: result.events };
}

function titleOf(command: Command, names: (ids: readonly Id[]) => string): string {
  if (command.action === 'query') return `query ${command.query.kind}`;
  const ids = command.action === 'put' ? command.objects.map(({ id }) => id) : [command.object];
  return `${command.action} ${names(ids)}`;
}

/** The command's own fields, without those that the title shows. */
function describe(command: Command): string {
  const fields = Object.entries(command.action === 'query' ? command.query : command)
    .filter(([name, value]) => value !== undefined && !['action', 'object', 'kind'].includes(name))
    .map(([name, value]) => `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
  return fields.length > MAX_COMMAND_LENGTH ? `${fields.slice(0, MAX_COMMAND_LENGTH)}…` : fields;
}
