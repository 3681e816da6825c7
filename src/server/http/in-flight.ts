import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** The bytes of large bodies and answers that the process holds, and how many it may. */
export interface InFlight {
  bytes: number;
  readonly max: number;
}

/** One request's part of the bytes in flight. It is given back when the exchange ends, however it ends. */
export class ByteReservation {
  private held = 0;
  private isWatching = false;
  private readonly inFlight: InFlight;
  private readonly socket: Socket;
  private readonly response: ServerResponse;

  constructor(inFlight: InFlight, response: ServerResponse) {
    this.inFlight = inFlight;
    this.socket = response.req.socket;
    this.response = response;
  }

  /** Tells whether there is room. A request that is alone always has it, so whatever is within the limits can be served. */
  resize(bytes: number): boolean {
    const { inFlight } = this;
    const others = inFlight.bytes - this.held;
    const mayGrow = !this.socket.destroyed && (others === 0 || others + bytes <= inFlight.max);
    if (bytes > this.held && !mayGrow) return false;
    if (bytes > 0 && !this.isWatching) this.watch();
    inFlight.bytes = others + bytes;
    this.held = bytes;
    return true;
  }

  /** A pipelined response that never got its turn does not close with its socket, so both are watched. */
  private watch(): void {
    const release = (): void => {
      this.socket.off('close', release);
      this.resize(0);
    };
    this.isWatching = true;
    this.socket.once('close', release);
    this.response.once('close', release);
  }
}
