/** Profiles' figures in words, for the terminal and the reports alike. */
import { WIDEST_SCALE } from "../../src/analysis/profile/alignment.ts";
import type { Analysis } from "../../src/analysis/profile/analysis.ts";
import { isFeatureless, type Match } from "../../src/analysis/profile/comparison.ts";
import { fittedRise, rootMeanSquare, withoutLine } from "../../src/math/fit.ts";
import { FOOT } from "../../src/math/scalar.ts";
import { lengthOf, type Profile } from "../../src/world/profile/profile.ts";

export interface Named {
  name: string;
  analysis: Analysis;
}

export const MILLIMETRES = 1000;
const MICRO = 1e6;

/** Ratios of B to A that have a likely cause: the unit, and how many of it make a metre. */
const UNIT_SLIPS: [string, number][] = [
  ["feet", 1 / FOOT],
  ["inches", 12 / FOOT],
  ["centimetres", 100],
  ["millimetres", 1000],
];
/** Two ratios within this share of each other are taken as the same. */
const NEAR = 0.04;
/** An index under this is printed as zero, m/km. */
const LEVEL_IRI = 0.005;
const LEAST_TILT = 0.001;

function figure(value: number, digits = 3): string {
  return String(Number(Number(value.toFixed(6)).toPrecision(digits)));
}

function metres(value: number): string {
  return `${Number(value.toFixed(2))} m`;
}

/** A row of headings, then one for each figure. */
export function figureRows(tracks: readonly Named[]): string[][] {
  const row = (label: string, cell: (analysis: Analysis) => string): string[] => {
    return [label, ...tracks.map(({ analysis }) => cell(analysis))];
  };
  return [
    ["", ...tracks.map(({ name }) => name)],
    row("Length", ({ length }) => metres(length)),
    row("Spacing", ({ profile }) => `${figure(profile.spacing, 4)} m`),
    row(`RMS of waves under ${tracks[0].analysis.cutoff} m`, ({ rms }) => `${figure(rms * MILLIMETRES)} mm`),
    row("IRI", ({ iri }) => `${iri.toFixed(2)} m/km`),
    row("ISO 8608 class", ({ iso }) => iso?.isoClass ?? "none"),
    row("Fitted PSD at 0.1 cycles/m", ({ iso }) => (iso ? `${figure(iso.level * MICRO)} × 10⁻⁶ m³` : "none")),
    row("Waviness", ({ iso }) => iso?.waviness?.toFixed(2) ?? "none"),
    row("Fitted wavelengths", ({ iso }) =>
      iso ? `${figure(1 / iso.band.high, 2)} to ${figure(1 / iso.band.low, 2)} m` : "none",
    ),
  ];
}

/** One track's rating, and where it is roughest. */
export function rating({ profile, iso, rms, iri, iriBySegment, segmentLength }: Analysis): string {
  const figures = `an RMS of ${figure(rms * MILLIMETRES)} mm and an IRI of ${iri.toFixed(2)} m/km`;
  const whole = iso
    ? `ISO class ${iso.isoClass} (A is the smoothest and H the roughest), with ${figures}.`
    : `No ISO class, but ${figures}.`;
  const worst = iriBySegment.reduce((best, each, i) => (each > iriBySegment[best] ? i : best), 0);
  if (iriBySegment.length < 2 || iri < LEVEL_IRI) return whole;
  const from = metres(profile.start + worst * segmentLength);
  return `${whole} The roughest ${segmentLength} m begins at ${from}, and has ${iriBySegment[worst].toFixed(2)} m/km.`;
}

function isNear(ratio: number, other: number): boolean {
  return Math.abs(ratio / other - 1) < NEAR;
}

function likelyCause(ratio: number, what: string): string {
  for (const [unit, perMetre] of UNIT_SLIPS) {
    if (isNear(ratio, perMetre)) return ` B's ${what} may be ${unit} read as metres.`;
    if (isNear(1 / ratio, perMetre)) return ` A's ${what} may be ${unit} read as metres.`;
  }
  return "";
}

function scaleFindings({ scale, heightScale, lengthScaled, heightScaled }: Match): string[] {
  if (lengthScaled && heightScaled && isNear(heightScale, scale)) {
    const size = isNear(scale, 0.5) ? ": it is half size" : isNear(scale, 2) ? ": it is double size" : "";
    return [`B is scaled by ${figure(scale)} in both length and height${size}.${likelyCause(scale, "figures")}`];
  }
  return [
    ...(lengthScaled ? [`B is scaled by ${figure(scale)} in length.${likelyCause(scale, "distances")}`] : []),
    ...(heightScaled ? [`B is scaled by ${figure(heightScale)} in height.${likelyCause(heightScale, "heights")}`] : []),
  ];
}

function textureFindings({ smoother }: Match): string[] {
  if (!smoother) return [];
  const lack = `in waves under ${figure(smoother.under, 2)} m it has less than a quarter of the other's power`;
  return [`${smoother.profile} is smoother: ${lack}.`];
}

/** A tilt is named when it is most of the difference, and steep enough to matter. */
function tiltFindings({ difference, rmsDifference, a }: Match): string[] {
  const grade = fittedRise(difference) / a.spacing;
  const rest = rootMeanSquare(withoutLine(difference));
  if (Math.abs(grade) < LEAST_TILT || rest > rmsDifference / 2) return [];
  const tilt = `B is tilted ${grade > 0 ? "up" : "down"} by ${figure(100 * Math.abs(grade), 2)}% along A`;
  return [`${tilt}. Without that, they differ by ${figure(rest * MILLIMETRES)} mm RMS.`];
}

export function isAltered({ reversed, lengthScaled, heightScaled }: Match): boolean {
  return reversed || lengthScaled || heightScaled;
}

/** The verdict, then what it rests on. */
export function findings(a: Profile, b: Profile, match?: Match): string[] {
  if (!match) {
    const plain = [...(isFeatureless(a) ? ["A"] : []), ...(isFeatureless(b) ? ["B"] : [])];
    const cause = `${plain.join(" and ")} ${plain.length > 1 ? "are straight lines" : "is a straight line"}`;
    if (plain.length > 0) return ["The profiles can't be aligned.", `${cause}, with nothing to align by.`];
    const tried = `in either direction, at any size from 1/${WIDEST_SCALE} to ${WIDEST_SCALE} times`;
    return ["The profiles do not match.", `No stretch of B agrees with A beyond chance, ${tried}.`];
  }
  const isScaled = match.lengthScaled || match.heightScaled;
  const faults = [...(isScaled ? ["scaled"] : []), ...(match.reversed ? ["reversed"] : [])].join(" and ");
  const overlap = lengthOf(match.a);
  const stretch = `from ${metres(match.a.start)} to ${metres(match.a.start + overlap)} on A`;
  const difference = `${figure(match.rmsDifference * MILLIMETRES)} mm RMS`;
  return [
    faults ? `B is the same course as A, but ${faults}.` : "B is the same course as A, in size and direction.",
    ...scaleFindings(match),
    ...(match.reversed ? ["B runs the opposite way to A."] : []),
    `They share ${metres(overlap)}, ${stretch}.`,
    `Once aligned, their slopes correlate at ${match.correlation.toFixed(3)} and their heights differ by ${difference}.`,
    ...tiltFindings(match),
    ...textureFindings(match),
  ];
}
