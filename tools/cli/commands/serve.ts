import { startServer } from "../../server/server.ts";
import { print, printError, warn } from "../terminal.ts";

export async function serve(options: { port: number; open: boolean }): Promise<void> {
  const { url } = await startServer({ port: options.port });
  print(`Skidpad is at ${url}`);
  printError("Press Ctrl+C to stop.");
  if (!options.open) return;
  const { default: open } = await import("open");
  await open(url).catch(() => warn("no browser could be opened. Open the address yourself."));
}
