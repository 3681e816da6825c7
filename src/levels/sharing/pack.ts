// A value in one block of memory that threads share. Sending it to a thread costs the same however much it holds.
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';

const KINDS = [Uint8Array, Int32Array, Float64Array] as const;
const ALIGNMENT = Float64Array.BYTES_PER_ELEMENT;

type Numbers = InstanceType<(typeof KINDS)[number]>;

/** The offset of the serialised value, then the contents of its typed arrays, then that value. */
export type Packed<Value> = Uint8Array & { readonly holds?: Value };

/** The value may hold whatever `structuredClone` copies, with typed arrays of the three kinds. */
export function pack<Value>(value: Value): Packed<Value> {
  const packer = new Packer();
  packer.writeHeader();
  packer.writeValue(value);
  const rest = packer.releaseBuffer();
  const memory = new Uint8Array(new SharedArrayBuffer(packer.size + rest.length));
  new DataView(memory.buffer).setFloat64(0, packer.size);
  for (const [{ buffer, byteOffset, byteLength }, offset] of packer.offsets)
    memory.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
  memory.set(rest, packer.size);
  return memory;
}

/** For what has come from another process. */
export function inSharedMemory<Value>(packed: Packed<Value>): Packed<Value> {
  const memory = new Uint8Array(new SharedArrayBuffer(packed.length));
  memory.set(packed);
  return memory;
}

/** Its typed arrays are views of the shared memory, and must not be written to. The rest is a copy. */
export function unpack<Value>(packed: Packed<Value>): Value {
  const unpacker = new Unpacker(packed);
  unpacker.readHeader();
  return unpacker.readValue();
}

/** Writes where each typed array will lie, in place of its content. */
class Packer extends DefaultSerializer {
  readonly offsets = new Map<Numbers, number>();
  size = ALIGNMENT;

  _writeHostObject(array: Numbers): void {
    this.writeUint32(KINDS.findIndex((kind) => array instanceof kind));
    this.writeDouble(this.size);
    this.writeDouble(array.length);
    this.offsets.set(array, this.size);
    this.size += ALIGNMENT * Math.ceil(array.byteLength / ALIGNMENT);
  }
}

class Unpacker extends DefaultDeserializer {
  private readonly memory: ArrayBuffer;

  constructor(packed: Uint8Array) {
    super(packed.subarray(new DataView(packed.buffer).getFloat64(0)));
    this.memory = packed.buffer as ArrayBuffer;
  }

  _readHostObject(): Numbers {
    return new KINDS[this.readUint32()](this.memory, this.readDouble(), this.readDouble());
  }
}
