#!/usr/bin/env node
import { Refusal } from '../errors/refusal.ts';
import { main } from './cli/main.ts';
import { UsageError } from './cli/usage-error.ts';

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError || error instanceof Refusal)) throw error;
  console.error(`hitbox-server: ${error instanceof Refusal ? error.reason : error.message}`);
  process.exitCode = 1;
}
