import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Requests a second under wrk, all of which must succeed. Unlike autocannon, it leaves most of a core to the service. */
export async function wrkRateOf(url: string, json: Buffer): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'hitbox-wrk-'));
  const script = join(folder, 'post.lua');
  writeFileSync(script, `wrk.method = "POST"\nwrk.body = [==[${json}]==]\n`);
  const { stdout } = await promisify(execFile)('wrk', ['-t1', '-c32', '-d1s', '-s', script, url])
    .catch((cause) => {
      throw new Error('This needs wrk on the PATH. On Debian: apt-get install wrk', { cause });
    })
    .finally(() => rmSync(folder, { recursive: true }));
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests to ${url} failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*(\S+)/.exec(stdout)?.[1]);
}
