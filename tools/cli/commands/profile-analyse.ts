/** `profile analyse` and `profile compare`. */
import { existsSync } from "node:fs";
import { extname } from "node:path";
import { analyseProfile, type Analysis } from "../../../src/analysis/profile/analysis.ts";
import { compareProfiles } from "../../../src/analysis/profile/comparison.ts";
import type { Band } from "../../../src/analysis/profile/spectrum.ts";
import { isErd, readErd } from "../../../src/formats/profile/erd.ts";
import { LEAST_SAMPLES } from "../../../src/formats/profile/even-profile.ts";
import { readProfileTable } from "../../../src/formats/profile/profile-table.ts";
import { mean } from "../../../src/math/fit.ts";
import { InputError } from "../../../src/world/parameters/input-error.ts";
import { firstMetres, lengthOf, type Profile } from "../../../src/world/profile/profile.ts";
import { analysisReport, comparisonReport } from "../../report/profile-reports.ts";
import { figureRows, findings, type Named } from "../../report/profile-wording.ts";
import { CommandFiles } from "../command-files.ts";
import { inColumns, print, printJson, warn } from "../terminal.ts";

interface AnalysisOptions {
  cutoff: number;
  band?: Band;
  length?: number;
  channel?: string;
  report?: string;
  json?: boolean;
}

function readProfiles(files: CommandFiles, file: string): Profile[] {
  const ending = extname(file).toLowerCase();
  const stem = file.slice(0, file.length - ending.length);
  if (ending === ".bin") throw new InputError(`${file}: give the ERD header that goes with it, such as ${stem}.erd.`);
  const text = files.data.read(file);
  const readBinary = (): Uint8Array => {
    const binary = [`${stem}.bin`, `${stem}.BIN`, `${file}.bin`].find(existsSync);
    if (binary) return files.readBytes(binary);
    throw new InputError(`${file}: its numbers are in ${stem}.bin, but there is no such file.`);
  };
  const isHeader = ending === ".erd" || isErd(text);
  const { profiles, warnings } = isHeader ? readErd(text, file, readBinary) : readProfileTable(text, file);
  warnings.forEach(warn);
  return profiles;
}

function chosen(profiles: Profile[], file: string, channel?: string): Profile[] {
  if (channel === undefined) return profiles;
  const wanted = channel.toLowerCase();
  const profile =
    profiles.find(({ name }, i) => name.toLowerCase() === wanted || String(i + 1) === wanted) ??
    profiles.find(({ name }) => name.toLowerCase().includes(wanted));
  if (profile) return [profile];
  const names = profiles.map(({ name }) => `"${name}"`).join(", ");
  throw new InputError(`--channel ${channel}: ${file} has no such track. It has ${names}.`);
}

function shortened(profile: Profile, file: string, length?: number): Profile {
  if (length === undefined) return profile;
  if (length > lengthOf(profile) + profile.spacing) {
    warn(`${file} is only ${Number(lengthOf(profile).toFixed(2))} m long, so all of it is taken.`);
  }
  const part = firstMetres(profile, length);
  if (part.heights.length >= LEAST_SAMPLES) return part;
  throw new InputError(`--length ${length}: that leaves fewer than ${LEAST_SAMPLES} samples of ${file}.`);
}

function warnOf(file: string, analyses: readonly Analysis[]): void {
  new Set(analyses.flatMap(({ cautions }) => cautions)).forEach((caution) => warn(`${file}: ${caution}`));
}

/** Without the noise of binary fractions. */
function rounded(value: number): number {
  return Number(value.toPrecision(10));
}

function trackFigures({ profile, length, rms, iri, iso }: Analysis): Record<string, unknown> {
  return {
    name: profile.name,
    length: rounded(length),
    spacing: rounded(profile.spacing),
    rms,
    iri,
    isoClass: iso?.isoClass ?? null,
    isoLevel: iso?.level ?? null,
    waviness: iso?.waviness ?? null,
  };
}

/** Several tracks give their mean RMS and IRI, and the class of the roughest. */
function summary(analyses: readonly Analysis[]): Record<string, unknown> {
  const classes = analyses.flatMap(({ iso }) => iso?.isoClass ?? []);
  return {
    length: rounded(Math.max(...analyses.map(({ length }) => length))),
    rms: mean(analyses.map(({ rms }) => rms)),
    iri: mean(analyses.map(({ iri }) => iri)),
    isoClass: classes.sort().at(-1) ?? null,
    tracks: analyses.map((analysis) => {
      const { segmentLength, iriBySegment, spectrum } = analysis;
      const psd = { resolution: spectrum.resolution, density: [...spectrum.density] };
      return { ...trackFigures(analysis), segmentLength, iriBySegment, psd };
    }),
  };
}

export function analyse(file: string, options: AnalysisOptions): void {
  const files = new CommandFiles();
  const profiles = chosen(readProfiles(files, file), file, options.channel);
  const report = options.report ? files.claim("--report", options.report) : undefined;
  const analyses = profiles.map((profile) =>
    analyseProfile(shortened(profile, file, options.length), options.cutoff, options.band),
  );
  const tracks = analyses.map((analysis) => ({ name: analysis.profile.name, analysis }));
  report?.write(analysisReport(file, tracks));
  files.finish();
  warnOf(file, analyses);
  if (options.json) printJson(summary(analyses));
  else print(inColumns(figureRows(tracks)));
}

export function compare(fileA: string, fileB: string, options: AnalysisOptions): void {
  const files = new CommandFiles();
  const inputs = [fileA, fileB].map((file) => ({ file, profiles: readProfiles(files, file) }));
  const report = options.report ? files.claim("--report", options.report) : undefined;
  const [a, b] = inputs.map(({ file, profiles }): Named => {
    const hasChoice = profiles.length > 1;
    const [profile] = hasChoice ? chosen(profiles, file, options.channel) : profiles;
    if (hasChoice && !options.channel) warn(`${file}: "${profile.name}" is compared. --channel takes another track.`);
    const analysis = analyseProfile(profile, options.cutoff, options.band);
    warnOf(file, [analysis]);
    return { name: hasChoice ? `${file} (${profile.name})` : file, analysis };
  });
  const match = compareProfiles(a.analysis.profile, b.analysis.profile);
  report?.write(comparisonReport(a, b, match, options.band));
  files.finish();
  const said = findings(a.analysis.profile, b.analysis.profile, match);
  if (!options.json) {
    const figures = figureRows([
      { ...a, name: `A: ${a.name}` },
      { ...b, name: `B: ${b.name}` },
    ]);
    return print(`${said.join("\n")}\n\n${inColumns(figures)}`);
  }
  printJson({
    matched: match !== undefined,
    scaled: match !== undefined && (match.lengthScaled || match.heightScaled),
    reversed: match?.reversed ?? false,
    scale: match?.scale ?? null,
    heightScale: match?.heightScale ?? null,
    offset: match?.offset ?? null,
    overlap: match ? rounded(lengthOf(match.a)) : null,
    correlation: match?.correlation ?? null,
    rmsDifference: match?.rmsDifference ?? null,
    smoother: match?.smoother ?? null,
    findings: said,
    a: trackFigures(a.analysis),
    b: trackFigures(b.analysis),
  });
}
