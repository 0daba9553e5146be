/** Files that are read by range, from the browser's hands or from a server. */
import { InputError } from "../world/parameters/input-error.ts";
import type { ByteSource } from "../world/terrain/store/byte-source.ts";

/** The first request takes this much, which usually holds the whole header. */
const FIRST_BYTES = 4096;
const TIMEOUT_MS = 30_000;
/** A long drive makes thousands of requests, and one dropped connection should not end it. */
const ATTEMPTS = 3;

export function blobSource(blob: Blob, name: string): ByteSource {
  async function read(offset: number, length: number): Promise<Uint8Array> {
    try {
      return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
    } catch {
      throw new InputError(`${name}: this can't be read. It is a folder, or has been moved or changed.`);
    }
  }
  return { name, size: blob.size, read };
}

interface Part {
  bytes: Uint8Array;
  /** Of the whole file. */
  size: number;
}

async function requestPart(url: string, offset: number, length: number): Promise<Part> {
  const response = await fetch(url, {
    headers: { Range: `bytes=${offset}-${offset + length - 1}` },
    // Chromium's cache lets only one request for an address go at a time.
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const [, first, size] = /^bytes (\d+)-\d+\/(\d+)$/.exec(response.headers.get("Content-Range") ?? "") ?? [];
  if (response.status === 206 && Number(first) === offset) {
    return { bytes: new Uint8Array(await response.arrayBuffer()), size: Number(size) };
  }
  await response.body?.cancel();
  if (!response.ok)
    throw new InputError(`${url}: the server answers ${response.status} ${response.statusText}`.trim() + ".");
  throw new InputError(
    `${url}: the server does not give parts of the file. It must answer a Range request with 206 and a Content-Range ` +
      "header, and expose that header to pages from other sites.",
  );
}

async function fetchPart(url: string, offset: number, length: number): Promise<Part> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await requestPart(url, offset, length);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const { name, message, cause } = error as Error;
      if (name === "TimeoutError") throw new InputError(`${url}: no answer came in ${TIMEOUT_MS / 1000} s.`);
      if (attempt < ATTEMPTS) continue;
      throw new InputError(`${url}: this can't be fetched (${(cause as Error | undefined)?.message || message}).`);
    }
  }
}

export async function httpSource(url: string): Promise<ByteSource> {
  const { bytes: opening, size } = await fetchPart(url, 0, FIRST_BYTES);
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const end = Math.min(offset + length, size);
    if (end <= opening.length || end <= offset) return opening.slice(offset, end);
    const part = await fetchPart(url, offset, end - offset);
    if (part.size !== size) throw new InputError(`${url}: the file has changed on the server. Start again.`);
    return part.bytes;
  }
  return { name: url, size, read };
}
