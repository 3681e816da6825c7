export { RICH_SEEDS as SEEDS } from '../../harness/mutation/seeds.ts';
