/** A file on disk, read by range. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../../src/world/parameters/input-error.ts";
import type { ByteSource } from "../../src/world/terrain/store/byte-source.ts";
import { withFile } from "./files.ts";

/** The file is open only during a read, so there is nothing to close. */
export function diskSource(path: string): ByteSource {
  const status = withFile(path, () => statSync(path));
  if (!status.isFile()) {
    throw new InputError(`${path}: this is ${status.isDirectory() ? "a folder" : "a pipe or a device"}, not a file.`);
  }
  const { size } = status;
  async function read(offset: number, length: number): Promise<Uint8Array> {
    // A turn of the event loop lets Ctrl+C through.
    await setImmediate();
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
    const descriptor = withFile(path, () => openSync(path, "r"));
    try {
      const count = withFile(path, () => readSync(descriptor, bytes, 0, bytes.length, offset));
      return bytes.subarray(0, count);
    } finally {
      closeSync(descriptor);
    }
  }
  return { name: path, size, read };
}
