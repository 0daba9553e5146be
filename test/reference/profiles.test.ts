import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../support/cli.ts";
import { referenceFile } from "../support/reference.ts";

const content = (name: string) => readFileSync(referenceFile("profiles", name), "utf8");
const expected = (name: string) => JSON.parse(content(`${name}.expected.json`));
const error = (ours: number, theirs: number) => Math.abs(ours / theirs - 1);
const worst = (ours: number[], theirs: number[]) => Math.max(...theirs.map((value, i) => error(ours[i], value)));

describe.each(["txt", "made.erd"])("read from .%s", (ending) => {
  it("a highway's IRI is within 1%, over 540 m and for each 20 m and 100 m", async () => {
    const answers = expected("profile_1");
    const { json } = workspace({ profile: content(`profile_1.${ending}`) });
    const { length, iri, tracks } = await json("profile analyse profile --length 540");
    const segments = tracks[0].iriBySegment;
    const hundreds = [0, 5, 10, 15, 20].map((i) => segments.slice(i, i + 5).reduce((sum, each) => sum + each / 5, 0));
    const errors = ["sayers", "sroubek_sorel"].flatMap((method) => [
      error(iri, answers[`first_540m_${method}`]),
      worst(segments, answers[`segments_20m_${method}`]),
      worst(hundreds, answers[`segments_100m_${method}`]),
    ]);
    console.log(`profile_1.${ending}: IRI ${iri}, worst error ${Math.max(...errors).toExponential(1)}`);
    expect(length).toBe(540);
    expect(Math.max(...errors)).toBeLessThan(0.01);
  });

  it("an RMS course's IRI is within 1%, and its RMS within 5% of what its source states", async () => {
    const answers = expected("krc_rms_1in");
    const { json } = workspace({ profile: content(`krc_rms_1in.${ending}`) });
    const { iri } = await json("profile analyse profile --length 300");
    const { rms, tracks } = await json("profile analyse profile");
    const segmentError = worst(tracks[0].iriBySegment, answers.iri_segments_20m);
    console.log(`krc_rms_1in.${ending}: IRI ${iri}, RMS ${rms}, worst segment ${segmentError.toExponential(1)}`);
    expect(error(iri, answers.iri_first_300m_sayers_m_per_km)).toBeLessThan(0.01);
    expect(segmentError).toBeLessThan(0.01);
    expect(error(rms, answers.rms_stated_in_source_header_m)).toBeLessThan(0.05);
    expect(error((await json("profile analyse profile --cutoff 1000")).rms, answers.rms_about_mean_m)).toBeLessThan(
      0.01,
    );
  });
});

it.each(["profile_1", "krc_rms_1in"])(
  "%s matches itself, and is caught halved, in feet and reversed",
  { timeout: 60_000 },
  async (name) => {
    const rows = content(`${name}.txt`)
      .trim()
      .split("\n")
      .map((row) => row.split(" ").map(Number));
    const sized = (scale: number) => rows.map(([s, z]) => `${s * scale} ${z * scale}\n`).join("");
    const { json } = workspace({
      "real.erd": content(`${name}.made.erd`),
      same: content(`${name}.txt`),
      half: sized(0.5),
      feet: sized(1 / 0.3048),
      back: rows.map(([s], i) => `${s} ${rows.at(-1 - i)[1]}\n`).join(""),
      other: content(name === "profile_1" ? "krc_rms_1in.txt" : "profile_1.txt"),
    });
    const against = (file: string) => json(`profile compare real.erd ${file}`);
    expect(await against("same")).toMatchObject({
      matched: true,
      scaled: false,
      reversed: false,
      rmsDifference: expect.closeTo(0, 6),
    });
    expect(await against("half")).toMatchObject({ scaled: true, reversed: false, scale: expect.closeTo(0.5, 3) });
    expect((await against("feet")).findings.join()).toContain("B's figures may be feet");
    expect(await against("back")).toMatchObject({ matched: true, scaled: false, reversed: true });
    expect(await against("other")).toMatchObject({ matched: false, scale: null });
  },
);

it("the RMS course's CRG, imported and measured along its centre line, gives that course's profile", async () => {
  const answers = expected("krc_rms_1in");
  const { json } = workspace({
    "course.crg": readFileSync(referenceFile("crg", "detrended_rms_course_1in.crg")),
    "real.txt": content("krc_rms_1in.txt"),
    // The CRG's header says that the course begins at 100 m.
    "course.csv": "x,y\n100,0\n404.75,0\n",
    "whole.csv": "x,y\n504,0\n0,0\n",
  });
  await json("terrain import course.crg -o course.terrain");
  await json("profile measure course.terrain --coordinates source --path course.csv -o virtual.erd");
  const { iri } = await json("profile analyse virtual.erd --length 300");
  const match = await json("profile compare real.txt virtual.erd");
  console.log(`krc_rms_1in.crg: IRI ${iri}, RMS difference ${match.rmsDifference}`);
  expect(error(iri, answers.iri_first_300m_sayers_m_per_km)).toBeLessThan(0.01);
  expect(match).toMatchObject({ matched: true, scaled: false, reversed: false, offset: expect.closeTo(0, 2) });
  expect(match.rmsDifference).toBeLessThan(0.001);

  await json("profile measure course.terrain --coordinates source --path whole.csv -o backward.erd");
  const backward = await json("profile compare real.txt backward.erd");
  expect(backward).toMatchObject({ scaled: false, reversed: true, offset: expect.closeTo(404, 2) });
});
