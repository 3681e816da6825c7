import { raceGroup } from './sets/group.ts';
import { growths } from './sets/growth.ts';
import { raceLabels, racePile } from './sets/place.ts';
import { raceRegion } from './sets/region.ts';
import { raceSuppress } from './sets/suppress.ts';
import { publish, table } from './support/report.ts';

const races = [
  await raceSuppress(8400, 20, 41),
  await raceSuppress(100_000, 10_000, 3),
  await raceRegion(10_000),
  await raceGroup(100_000),
  await raceLabels(10_000),
  await racePile(1000, 'one size'),
  await racePile(1000, 'many sizes'),
];
publish(
  'sets',
  table(['Work', 'Hitbox, ms', 'Against', 'Its ms', 'Ratio', 'Target'], races),
  table(['Work', '30,000 rects, ms', '300,000 rects, ms', 'Ratio', 'Target'], await growths(30_000)),
);
