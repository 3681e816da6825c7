import type { ImportedLevel } from '../../schemas/levels.ts';
import type { SceneObject } from '../../schemas/scene.ts';
import { quote } from '../errors/refusal.ts';
import type { EditorLayer, ImportContext } from './context.ts';
import { Guess } from './guess.ts';
import { LayerBuilder } from './layer-builder.ts';
import { listOf } from './phrases.ts';
import { Tally } from './tally.ts';
import { makeIdsUnique } from './unique-ids.ts';

export type Frame = Pick<ImportedLevel, 'x' | 'y' | 'width' | 'height'>;

/** The start of the warning that `check` gives as a fault instead. */
export const NOTHING_SOLID = 'Nothing in this level is solid.';

/** Collects the layers and warnings of one level, or of all levels of a world. */
export class LevelBuilder {
  private readonly context: ImportContext;
  private readonly tally: Tally;
  private readonly layers: LayerBuilder[] = [];
  private readonly warnings = new Set<string>();

  constructor(context: ImportContext) {
    this.context = context;
    this.tally = new Tally(context.budget);
  }

  /** Adds all layers of one level. Those that may be art are read last, since that depends on what the others hold. */
  addLayers(layers: readonly EditorLayer[], read: (builder: LayerBuilder) => void): void {
    const build = (layer: EditorLayer): LayerBuilder => {
      const builder = new LayerBuilder(layer, this.tally, this.warn);
      read(builder);
      return builder;
    };
    const certain = layers.map((layer) => (wallGuessOf(layer) ? undefined : build(layer)));
    const collisions = certain.find((builder) => builder?.hasSolid && isCollisionLayer(builder.layer))?.layer.path;
    const buildWalls = (layer: EditorLayer): LayerBuilder => {
      const guess = wallGuessOf(layer);
      if (!guess || collisions === undefined) return build(layer);
      const builder = build({ ...layer, selection: guess.asArtBeside(collisions) });
      if (builder.counts.leftOut > 0) this.warnOfArt(layer.path, collisions);
      return builder;
    };
    for (const [index, layer] of layers.entries()) this.layers.push(certain[index] ?? buildWalls(layer));
  }

  readonly warn = (message: string): void => {
    this.context.budget.charge(message.length);
    this.warnings.add(message);
  };

  finish(name: string, frame: Frame): ImportedLevel {
    const { selection, options, budget } = this.context;
    const { extraTypes } = options;
    const scene = { objects: this.objectsWithUniqueIds(), ...(extraTypes && { extraTypes }) };
    const layers = this.layers.flatMap((builder) => builder.report());
    if (selection.isGuessed && !this.layers.some(({ hasSolid }) => hasSolid)) this.warnOfNothingSolid();
    budget.addResults(1 + layers.length + this.warnings.size + (extraTypes?.length ?? 0));
    return { name, ...frame, scene, layers, warnings: [...this.warnings].map((message) => ({ message })) };
  }

  /** Where ids clash, an editor's object keeps its own. One that has none is numbered by its place in the scene. */
  private objectsWithUniqueIds(): SceneObject[] {
    const entries = this.layers.flatMap(({ objects }) => objects);
    for (const [index, { object, idSource }] of entries.entries()) {
      if (idSource === 'none') object.id = `${object.id}#${index}`;
    }
    const objects = entries.map(({ object }) => object);
    const withEditorIds = objects.filter((_, index) => entries[index].idSource === 'editor');
    makeIdsUnique(new Set([...withEditorIds, ...objects]), this.warn);
    return objects;
  }

  private warnOfArt(walls: string, collisions: string): void {
    this.warn(
      `The layer ${quote(walls)} is taken for art and left out, because ${quote(collisions)} holds the collisions. ` +
        `If it should block, say so, as in "layers": {${quote(walls)}: "solid", ${quote(collisions)}: "solid"}, ` +
        'or with --layer on the command line.',
    );
  }

  private warnOfNothingSolid(): void {
    const paths = [...new Set(this.layers.map(({ layer }) => layer.path))];
    const candidates = this.layers.filter(({ isDecoration }) => !isDecoration);
    const example = (candidates.find(({ counts }) => counts.leftOut > 0) ?? candidates.at(0))?.layer.path ?? 'Walls';
    this.warn(
      `${NOTHING_SOLID} Its layers are: ${listOf(paths.map(quote))}. Say which are solid, ` +
        `as in "layers": {${quote(example)}: "solid", "*": "sensor"}, or with --layer on the command line.`,
    );
  }
}

/** The guess about a painted layer that only "wall" in a name makes solid. */
const wallGuessOf = ({ isPainted, selection }: EditorLayer): Guess | undefined =>
  isPainted && selection instanceof Guess && selection.isSolidOnlyAsWall ? selection : undefined;

const isCollisionLayer = ({ selection }: EditorLayer): boolean =>
  selection instanceof Guess && selection.isCollisionLayer;
