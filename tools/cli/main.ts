#!/usr/bin/env node
/** The `skidpad` program: runs a command, and turns whatever goes wrong into a message and an exit code. */
import { CommanderError } from "commander";
import { constants } from "node:os";
import { InputError } from "../../src/world/parameters/input-error.ts";
import { runCommand } from "./program.ts";
import { EXIT, printError } from "./terminal.ts";

/** A shell reports a process that a signal ended as 128 plus the signal's number. */
const SIGNAL_BASE = 128;

function fail(error: unknown): never {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.ran : EXIT.badInput);
  if (error instanceof InputError) {
    printError(error.message);
    process.exit(EXIT.badInput);
  }
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  const hint = "Set SKIDPAD_DEBUG=1 to see where.";
  printError(process.env.SKIDPAD_DEBUG ? String(stack) : `Skidpad failed: ${message}\n${hint}`);
  process.exit(EXIT.failed);
}

// A reader that has seen enough, such as `head`, closes the pipe. The command carries on, so its files are whole.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
}

// Leaving through `exit` lets unfinished output files be removed.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(SIGNAL_BASE + constants.signals[signal]));
}

process.on("uncaughtException", fail);
await runCommand(process.argv.slice(2)).catch(fail);
