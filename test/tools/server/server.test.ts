import { mkdirSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { startServer } from "../../../tools/server/server.ts";
import { workspace } from "../../support/cli.ts";

async function servedPage() {
  const space = workspace({ "secret.txt": "secret", "page-secret.txt": "secret" });
  mkdirSync(space.path("page"));
  space.write("page/index.html", "<title>Page</title>");
  space.write("page/physics.wasm", new Uint8Array([0, 97, 115, 109]));
  const server = await startServer({ port: 0, folder: space.path("page") });
  onTestFinished(() => server.close());
  const { hostname, port } = new URL(server.url);
  const ask = (path: string, options = {}) =>
    new Promise<{ status?: number; type?: string; body: string }>((resolve, reject) => {
      request({ hostname, port, path, ...options }, async (response) => {
        resolve({ status: response.statusCode, type: response.headers["content-type"], body: await text(response) });
      })
        .on("error", reject)
        .end();
    });
  return { ask, hostname, port, folder: space.path("page") };
}

describe("the server", () => {
  it("serves the page on loopback, with the type that WebAssembly needs", async () => {
    const { ask, hostname, port } = await servedPage();
    expect(hostname).toBe("127.0.0.1");
    expect(await ask("/?scene=s-curve")).toMatchObject({ status: 200, body: "<title>Page</title>" });
    const own = { headers: { host: `localhost:${port}`, origin: `http://localhost:${port}` } };
    expect(await ask("/physics.wasm", own)).toMatchObject({ status: 200, type: "application/wasm" });
  });

  it.each(["/../secret.txt", "/%2e%2e/secret.txt", "/..%5csecret.txt", "/../page-secret.txt", "/%00", "/%E0%A4%A"])(
    "has nothing at %s",
    async (path) => {
      const { ask } = await servedPage();
      expect((await ask(path)).status).toBe(404);
    },
  );

  it("refuses another site's name or origin, and anything but reading", async () => {
    const { ask, port } = await servedPage();
    expect((await ask("/", { headers: { host: `localhost.example:${port}` } })).status).toBe(403);
    expect((await ask("/", { headers: { origin: "http://other.example" } })).status).toBe(403);
    expect((await ask("/", { method: "POST" })).status).toBe(405);
  });

  it("says when its port is taken, or the page is not built", async () => {
    const { port, folder } = await servedPage();
    await expect(startServer({ port: Number(port), folder })).rejects.toThrow(`Port ${port} is in use`);
    await expect(startServer({ port: 0, folder: `${folder}-not` })).rejects.toThrow("the page is not built");
  });
});
