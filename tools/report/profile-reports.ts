/** The reports of `profile analyse` and `profile compare`. */
import { analyseProfile } from "../../src/analysis/profile/analysis.ts";
import type { Match } from "../../src/analysis/profile/comparison.ts";
import { FIRST_SOUND_VALUE, type Band } from "../../src/analysis/profile/spectrum.ts";
import { mean } from "../../src/math/fit.ts";
import type { Profile } from "../../src/world/profile/profile.ts";
import { classEnd, ISO_BAND, ISO_CLASSES } from "../../src/world/profile/standards.ts";
import { markup, page, section, table, verdict, type Markup } from "./page.ts";
import { plot, type Line, type Strip } from "./plot.ts";
import { figureRows, findings, isAltered, MILLIMETRES, rating, type Named } from "./profile-wording.ts";

const DISTANCE = { label: "Distance (m)" };
/** The spectrum is drawn as the means of twelfths of an octave. */
const BAND_RATIO = 2 ** (1 / 12);
/** Far under class A. A spectrum that falls lower leaves the plot, m³. */
const LEAST_DENSITY = 1e-10;

function along(name: string, { start, spacing }: Profile, values: Float64Array, factor = 1): Line {
  return { name, x: values.map((_, i) => start + i * spacing), y: values.map((value) => value * factor) };
}

function heightPlot(tracks: readonly Named[]): Markup {
  const lines = tracks.map(({ name, analysis: { profile } }) => along(name, profile, profile.heights));
  return plot({ x: DISTANCE, y: { label: "Height (m)" }, lines });
}

function roughnessSection(tracks: readonly Named[]): Markup {
  const lines = tracks.map(({ name, analysis }) => along(name, analysis.profile, analysis.roughness, MILLIMETRES));
  const note = `The heights without waves longer than ${tracks[0].analysis.cutoff} m.`;
  return section("Roughness", note, plot({ x: DISTANCE, y: { label: "Height (mm)" }, lines }));
}

function spectrumLine({ name, analysis }: Named): Line {
  const { density, resolution } = analysis.spectrum;
  const line = { name, x: [] as number[], y: [] as number[] };
  for (let low = FIRST_SOUND_VALUE, end; low < density.length; low = end) {
    end = Math.min(Math.ceil(low * BAND_RATIO), density.length);
    line.x.push(((low + end - 1) / 2) * resolution);
    line.y.push(Math.max(mean(density.subarray(low, end)), LEAST_DENSITY / 10));
  }
  return line;
}

/** Class A has no floor and H no ceiling, but each is drawn as wide as the others. */
function classStrips(): Strip[] {
  const { low, high, reference, waviness } = ISO_BAND;
  const edge = (level: number): number[] => [low, high].map((frequency) => level * (reference / frequency) ** waviness);
  return ISO_CLASSES.map((name) => ({
    name,
    x: [low, high],
    floor: edge(classEnd(name) / 4),
    ceiling: edge(classEnd(name)),
  }));
}

function spectrumSection(tracks: readonly Named[]): Markup {
  const strips = classStrips();
  const spectra = plot({
    x: { label: "Spatial frequency (cycles/m)", logarithmic: true, including: [ISO_BAND.low, ISO_BAND.high] },
    y: {
      label: "Displacement PSD (m³)",
      logarithmic: true,
      including: strips.flatMap(({ floor, ceiling }) => [...floor, ...ceiling]),
      least: LEAST_DENSITY,
    },
    lines: tracks.map(spectrumLine),
    strips,
    height: 520,
  });
  const note = "By Welch's method, over the classes of ISO 8608. The wavelength is 1 m at 1 cycle/m, and 10 m at 0.1.";
  return section("Spectrum", note, spectra);
}

/** None when no track has two segments. */
function indexSections(tracks: readonly Named[]): Markup[] {
  if (tracks.every(({ analysis }) => analysis.iriBySegment.length < 2)) return [];
  const lines = tracks.map(({ name, analysis: { profile, iriBySegment, segmentLength } }) => ({
    name,
    x: iriBySegment.flatMap((_, i) => [i, i + 1].map((edge) => profile.start + edge * segmentLength)),
    y: iriBySegment.flatMap((iri) => [iri, iri]),
  }));
  const lengths = [...new Set(tracks.map(({ analysis }) => analysis.segmentLength))].join(" or ");
  const steps = plot({ x: DISTANCE, y: { label: "IRI (m/km)", including: [0] }, lines });
  return [section("IRI along the track", `For each ${lengths} m.`, steps)];
}

function figures(tracks: readonly Named[]): Markup {
  const cautions = tracks.flatMap(({ name, analysis }) => analysis.cautions.map((text) => `${name}: ${text}`));
  return markup`${table(figureRows(tracks))}${cautions.map((text) => markup`<p class="note">${text}</p>`)}`;
}

export function analysisReport(file: string, tracks: readonly Named[]): string {
  const ratings = tracks.map(({ name, analysis }) => `${tracks.length > 1 ? `${name}: ` : ""}${rating(analysis)}`);
  return page("Profile analysis", file, [
    verdict("plain", ratings),
    figures(tracks),
    section("Profile", "The heights as measured.", heightPlot(tracks)),
    roughnessSection(tracks),
    spectrumSection(tracks),
    ...indexSections(tracks),
  ]);
}

function alignedSections(match: Match, cutoff: number, band?: Band): Markup[] {
  const tracks = [
    { name: "A", analysis: analyseProfile(match.a, cutoff, band) },
    { name: "B, aligned", analysis: analyseProfile(match.b, cutoff, band) },
  ];
  const note =
    "The stretch that they share, with B brought to A's direction, size and mean height. The plots below use it too.";
  const lines = [along("B − A", match.a, match.difference, MILLIMETRES)];
  const difference = plot({ x: DISTANCE, y: { label: "B − A (mm)", including: [-1, 1] }, lines });
  return [
    section("Aligned", note, markup`${heightPlot(tracks)}${figures(tracks)}`),
    section("Difference", "B's height less A's.", difference),
    roughnessSection(tracks),
    spectrumSection(tracks),
    ...indexSections(tracks),
  ];
}

export function comparisonReport(a: Named, b: Named, match?: Match, band?: Band): string {
  const tracks = [
    { ...a, name: "A" },
    { ...b, name: "B" },
  ];
  const said = findings(a.analysis.profile, b.analysis.profile, match);
  const fromStart = tracks.map(({ name, analysis: { profile } }) => {
    return along(
      name,
      { ...profile, start: 0 },
      profile.heights.map((height) => height - profile.heights[0]),
    );
  });
  const given = plot({ x: DISTANCE, y: { label: "Height (m)" }, lines: fromStart });
  return page("Profile comparison", `A is ${a.name}. B is ${b.name}.`, [
    verdict(!match || isAltered(match) ? "alarm" : "good", said),
    section("As given", "Each whole profile, measured from its own first sample.", markup`${given}${figures(tracks)}`),
    ...(match ? alignedSections(match, a.analysis.cutoff, band) : [spectrumSection(tracks)]),
  ]);
}
