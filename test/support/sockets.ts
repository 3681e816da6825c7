import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { padded, TWO_RECTS } from './service.ts';

/** Starts a POST on a socket of its own. */
export function startUpload(origin, path, length, firstBytes, headers = {}) {
  const lines = Object.entries({ host: 'test', connection: 'close', 'content-length': length, ...headers });
  const head = lines.map(([name, value]) => `${name}: ${value}\r\n`).join('');
  return sendRaw(origin, `POST ${path} HTTP/1.1\r\n${head}\r\n${firstBytes}`);
}

/** Sends text on a socket of its own. `received` resolves to all that came back, once the service closes. */
export function sendRaw(origin, text) {
  const socket = connect(Number(new URL(origin).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  socket.write(text);
  const received = new Promise((resolve, reject) => {
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
    socket.on('close', () => resolve(String(Buffer.concat(chunks))));
  });
  return { socket, received };
}

/** Resolves once the service has all the bytes but one of a large upload. `finish` sends that, and gives the answer. */
export async function holdUpload(origin, length, headers = {}) {
  const body = padded(TWO_RECTS, length);
  const before = await metric(origin, 'hitbox_in_flight_bytes');
  const { socket, received } = startUpload(origin, '/v1/rects/union', length, body.slice(0, -1), headers);
  await gauge(origin, 'hitbox_in_flight_bytes').toBe(before + length - 1);
  const finish = () => {
    socket.write(' ');
    return received;
  };
  return { received, finish };
}

/** A connection that has been answered once, and is kept alive. */
export async function idleConnection(origin) {
  const connection = sendRaw(origin, 'GET /health HTTP/1.1\r\nhost: test\r\n\r\n');
  await once(connection.socket, 'data');
  return connection;
}

export async function metric(origin, name) {
  const lines = (await (await fetch(`${origin}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}

/** Waits for a metric to come to a value. */
export const gauge = (origin, name) => expect.poll(() => metric(origin, name), { timeout: 60_000, interval: 20 });
