import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

export const TSC = resolve('node_modules/.bin/tsc');

/** npm's variables for this project's scripts would steer another project's install. */
export const OUTSIDE_NPM = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

/** Resolves to what the program printed. */
export const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env: OUTSIDE_NPM }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.message + error.stdout)),
  );
