import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';

/** Starts a POST on a socket of its own. `received` resolves to all that came back, once the service closes. */
export function startUpload(origin, path, length, firstBytes) {
  const socket = connect(Number(new URL(origin).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  socket.write(`POST ${path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\ncontent-length: ${length}\r\n\r\n`);
  socket.write(firstBytes);
  const received = new Promise((resolve, reject) => {
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
    socket.on('close', () => resolve(String(Buffer.concat(chunks))));
  });
  return { socket, received };
}

/** Waits for a gauge of /metrics to come to a value. */
export function gauge(origin, name) {
  const read = async () =>
    Number(new RegExp(`^${name} (.+)$`, 'm').exec(await (await fetch(`${origin}/metrics`)).text())[1]);
  return expect.poll(read, { timeout: 60_000, interval: 20 });
}
