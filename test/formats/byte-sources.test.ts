import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { blobSource, httpSource } from "../../src/formats/byte-sources.ts";
import { sendRange } from "../../tools/server/ranges.ts";
import { workspace } from "../support/cli.ts";

const BYTES = Uint8Array.from({ length: 9000 }, (_, i) => i % 251);

async function addressOf(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/land`;
}

it("gives the same ranges from a blob and from a server that drops every second connection", async () => {
  const { path, write } = workspace({ land: BYTES });
  let requests = 0;
  const url = await addressOf((request, response) =>
    requests++ % 2 ? sendRange(path("land"), request, response) : response.destroy(),
  );
  const remote = await httpSource(url);
  for (const source of [blobSource(new Blob([BYTES]), "land"), remote]) {
    expect(source.size).toBe(9000);
    for (const offset of [0, 4090, 8990, 9000]) {
      expect(await source.read(offset, 20)).toEqual(BYTES.slice(offset, offset + 20));
    }
  }
  write("land", BYTES.subarray(1));
  await expect(remote.read(5000, 1)).rejects.toThrow("has changed on the server");
});

it("says when a server gives no ranges, or no answer", async () => {
  await expect(httpSource(await addressOf((_, response) => response.end(BYTES)))).rejects.toThrow("Range request");
  await expect(httpSource(await addressOf((_, response) => response.destroy()))).rejects.toThrow("can't be fetched");
});
