const isWhitespace = (byte: number): boolean => byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;

/** A place in the bytes of a JSON text. */
export class Cursor {
  at = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Steps over whitespace, and then over this ASCII token if it is next. */
  take(token: string): boolean {
    const { bytes } = this;
    const at = this.skipWhitespace();
    if (at + token.length > bytes.length) return false;
    for (let index = 0; index < token.length; index++) if (bytes[at + index] !== token.charCodeAt(index)) return false;
    this.at += token.length;
    return true;
  }

  /** Returns the new place. */
  skipWhitespace(): number {
    while (this.at < this.bytes.length && isWhitespace(this.bytes[this.at])) this.at++;
    return this.at;
  }
}
