import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';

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

/** Waits for a metric to come to a value. */
export function gauge(origin, name) {
  const read = async () => {
    const lines = (await (await fetch(`${origin}/metrics`)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  };
  return expect.poll(read, { timeout: 60_000, interval: 20 });
}
