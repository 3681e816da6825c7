import { PairsQuery } from '../schemas/rects.ts';
import type { Routes } from './route.ts';
import { SECTIONS } from './sections.ts';

/** A POST route for each operation. */
export const operationRoutes: Routes = async (app, { serve }) => {
  for (const { tag, operations, refusals } of SECTIONS) {
    for (const operation of operations) {
      const declaration = {
        ...operation,
        tag,
        refusals: [...refusals, ...(operation.refusals ?? [])],
        // A binary body has no room for options, so they go in the URL.
        querystring: operation.binary && PairsQuery,
      };
      app.post(operation.url, { config: { declaration, needsKey: true } }, serve(operation));
    }
  }
};
