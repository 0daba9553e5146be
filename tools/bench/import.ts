/** The peak memory of `skidpad terrain import`, for sources of growing size. */
import { execFile } from "node:child_process";
import { appendFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { packWords } from "../../src/world/terrain/store/layout.ts";
import { printError } from "../cli/terminal.ts";
import { rounded, type Measurement } from "./measurement.ts";
import { inScratchFolder } from "./scratch-folder.ts";

/** Samples along a side. The last file is 16 times the first. */
const SIDES = [2048, 4096, 8192];
const TILE = 256;
/** Of the largest file's peak over the smallest's. */
const MOST_GROWTH = 1.25;

/** The command line, built or as source, like this file. */
const MAIN = fileURLToPath(new URL(`../cli/main${extname(import.meta.url)}`, import.meta.url));
/** V8 enlarges its space for new objects as a run goes on, whatever the file. Every trial begins with it at full size. */
const NEW_SPACE = ["--min-semi-space-size=16", "--max-semi-space-size=16"];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** It repeats with each tile. */
function heightAt(column: number, line: number): number {
  return 500 + 9 * Math.sin((2 * Math.PI * column) / TILE) * Math.cos((2 * Math.PI * line) / TILE);
}

/** Uncompressed 32-bit floats. Every tag is of 32-bit numbers, so the head and the lists are all whole words. */
function writeTiledTiff(path: string, side: number): void {
  const tile = Float32Array.from({ length: TILE * TILE }, (_, k) => heightAt(k % TILE, Math.floor(k / TILE)));
  const count = (side / TILE) ** 2;
  const listsAt = 8 + count * tile.byteLength;
  const [LITTLE_ENDIAN_TIFF, LONG, FLOAT] = [0x2a4949, 4, 3];
  const tags = [
    [256, 1, side], // ImageWidth
    [257, 1, side], // ImageLength
    [258, 1, 32], // BitsPerSample
    [277, 1, 1], // SamplesPerPixel
    [322, 1, TILE], // TileWidth
    [323, 1, TILE], // TileLength
    [324, count, listsAt], // TileOffsets
    [325, count, listsAt + 4 * count], // TileByteCounts
    [339, 1, FLOAT], // SampleFormat
  ];
  writeFileSync(path, packWords([LITTLE_ENDIAN_TIFF, listsAt + 8 * count]));
  for (let i = 0; i < count; i++) appendFileSync(path, new Uint8Array(tile.buffer));
  appendFileSync(path, packWords(Array.from({ length: count }, (_, i) => 8 + i * tile.byteLength)));
  appendFileSync(path, packWords(Array(count).fill(tile.byteLength)));
  appendFileSync(path, Uint8Array.of(tags.length, 0));
  appendFileSync(path, packWords([...tags.flatMap(([tag, length, value]) => [tag | (LONG << 16), length, value]), 0]));
}

function writeAsciiGrid(path: string, side: number): void {
  const lines = Array.from({ length: TILE }, (_, line) => {
    const stretch = Array.from({ length: TILE }, (_, column) => `${heightAt(column, line).toFixed(2)} `).join("");
    return `${stretch.repeat(side / TILE)}\n`;
  }).join("");
  writeFileSync(path, `ncols ${side}\nnrows ${side}\nxllcorner 0\nyllcorner 0\ncellsize 1\n`);
  for (let i = 0; i < side / TILE; i++) appendFileSync(path, lines);
}

const SOURCES = {
  GeoTIFF: { write: writeTiledTiff, options: ["--cell-size", "1"] },
  "ASCII grid": { write: writeAsciiGrid, options: [] },
};

interface Trial {
  side: number;
  sourceMegabytes: number;
  /** The whole process's resident memory. */
  peakMegabytes: number;
  seconds: number;
}

async function trial(folder: string, format: keyof typeof SOURCES, side: number): Promise<Trial> {
  const [source, output] = ["source", "land.terrain"].map((name) => join(folder, name));
  printError(`${format} of ${side} × ${side}`);
  SOURCES[format].write(source, side);
  const words = ["terrain", "import", source, "-o", output, "--units", "m", ...SOURCES[format].options];
  const began = performance.now();
  const node = [...process.execArgv, ...NEW_SPACE, "--import", REPORT_PEAK];
  const { stdout } = await promisify(execFile)(process.execPath, [...node, MAIN, ...words]);
  const seconds = rounded((performance.now() - began) / 1000);
  const kibibytes = Number(stdout.trim().split("\n").at(-1));
  const sourceMegabytes = rounded(statSync(source).size / 1e6);
  rmSync(output);
  return { side, sourceMegabytes, peakMegabytes: rounded((kibibytes * 1024) / 1e6), seconds };
}

export function measureImport(): Promise<Measurement> {
  return inScratchFolder(async (folder) => {
    const formats: Record<string, Trial[]> = {};
    for (const format of Object.keys(SOURCES) as (keyof typeof SOURCES)[]) {
      formats[format] = [];
      for (const side of SIDES) formats[format].push(await trial(folder, format, side));
    }
    const growths = Object.values(formats).map((trials) => trials.at(-1)!.peakMegabytes / trials[0].peakMegabytes);
    const growth = rounded(Math.max(...growths));
    const sentences = Object.entries(formats).map(([format, trials]) => {
      const listed = (figure: keyof Trial): string => trials.map((each) => each[figure]).join(", ");
      return `${format}s of ${listed("sourceMegabytes")} MB peak at ${listed("peakMegabytes")} MB`;
    });
    return {
      summary: `${sentences.join("; ")}.`,
      target: `a file 16 times as large takes at most ${MOST_GROWTH} times the memory`,
      met: growth <= MOST_GROWTH,
      figures: { growth, formats },
    };
  });
}
