import { InputError } from "../../parameters/input-error.ts";

/** A file that is read by range. The host supplies it, from a disk or a server. */
export interface ByteSource {
  /** For messages. */
  name: string;
  size: number;
  /** Gives fewer bytes only where the file ends. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export function cutShort(name: string, detail: string): InputError {
  return new InputError(`${name}: the file is cut short: ${detail}. Copy or export it again.`);
}

export function corrupt(name: string, detail: string): InputError {
  return new InputError(`${name}: the file is corrupt: ${detail}. Copy or export it again.`);
}

export async function readExactly(source: ByteSource, offset: number, length: number): Promise<Uint8Array> {
  const bytes = offset + length <= source.size ? await source.read(offset, length) : undefined;
  if (bytes?.length === length) return bytes;
  throw cutShort(source.name, `it has ${source.size} bytes, and needs at least ${offset + length}`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function beginsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}
