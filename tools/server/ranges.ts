/** Answers a request for one file, or for one range of it. */
import { open } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";

export async function sendRange(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = await open(path).catch(() => undefined);
  if (!file) return void response.writeHead(404).end();
  try {
    const { size } = await file.stat();
    // A server may ignore a range, as this one does any but the form "first-" or "first-last".
    const [range, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? "") ?? [];
    const start = Number(first ?? 0);
    const end = Math.min(last ? Number(last) : Infinity, size - 1);
    if (start > end) return void response.writeHead(416, { "Content-Range": `bytes */${size}` }).end();
    response.writeHead(range ? 206 : 200, {
      "Accept-Ranges": "bytes",
      "Cache-Control": "no-store",
      "Content-Type": "application/octet-stream",
      "Content-Length": end - start + 1,
      ...(range && { "Content-Range": `bytes ${start}-${end}/${size}` }),
    });
    if (request.method === "HEAD") response.end();
    else await pipeline(file.createReadStream({ start, end, autoClose: false }), response);
  } catch {
    // The reader has gone away, or the file has.
    response.destroy();
  } finally {
    await file.close();
  }
}
