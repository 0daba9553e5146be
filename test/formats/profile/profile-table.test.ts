import { describe, expect, it } from "vitest";
import { readPathFile } from "../../../src/formats/profile/path-file.ts";
import { readProfileTable } from "../../../src/formats/profile/profile-table.ts";

const read = (text) => readProfileTable(text, "p.csv");
const near = (values) => values.map((value) => expect.closeTo(value, 9));
const flat = ({ spacing, heights }) => [spacing, ...heights];

describe("a profile", () => {
  it.each([
    ["two plain columns", "0 0.001\n0.5 0.002\n1 -0.003\n1.5 0.004\n"],
    [
      "aligned columns with comments",
      "# run 7\r\n  0.0   1e-3\r\n\r\n  0.5   2e-3\r\n# cone\r\n  1.0  -3e-3\r\n  1.5   4e-3",
    ],
    ["a title with a header's words", "Profile height at station 4\n0 0.001\n0.5 0.002\n1 -0.003\n1.5 0.004"],
    ["one unit for both columns", "Units: mm\n0 1\n500 2\n1000 -3\n1500 4"],
    ["plain commas", "0, 0.001\n0.5, 0.002\n1, -0.003\n1.5, 0.004"],
    ["decimal commas", "0 0,001\n0,5 0,002\n1 -0,003\n1,5 0,004"],
    ["a title, and other columns", "Run,7\nNote,Elevation [mm],Distance (cm)\na,1,0\nb,2,50\n,-3,100\n,4,150"],
    ["units in names", "station_km;height in mm\n0;1\n0,0005;2\n0,001;-3\n0,0015;4"],
    ["a row of units", "s\tz\nm\tmm\n0\t1\n0.5\t2\n1\t-3\n1.5\t4"],
    ["a header split by blanks", "# distance (m)  elevation (mm)\n0 1\n0.5 2\n1 -3\n1.5 4"],
    ["a header with commas over blanks", "# z (mm), s (m)\n1 0\n2 0.5\n-3 1\n4 1.5"],
    ["another language", "Weg [m];Höhe [mm]\n0;1\n0,5;2\n1;-3\n1,5;4"],
    ["Chinese", "里程（米）,高程（毫米）\n0,1\n0.5,2\n1,-3\n1.5,4"],
    ["points on the plan", "x,y,z\n0,0,0.001\n0.3,0.4,0.002\n0.6,0.8,-0.003\n0.6,1.3,0.004"],
    ["falling distances", "s,z\n1.5,0.004\n1,-0.003\n0.5,0.002\n0,0.001"],
    ["a repeated distance", "s,z\n0,0.001\n0.5,0.001\n0.5,0.003\n1,-0.003\n1.5,0.004"],
  ])("reads the same from %s", (_, text) => {
    expect(flat(read(text).profiles[0])).toEqual(near([0.5, 0.001, 0.002, -0.003, 0.004]));
  });

  it.each([",", ", ", "\t", " ; "])(
    "has a track for each column of heights, in feet and inches, parted by %j",
    (mark) => {
      const text = "Distance (ft),Left Elevation (in),Right Elevation (in)\n0,1,2\n1,1,2\n2,1,2\n3,1,2";
      const { profiles } = read(text.replaceAll(",", mark));
      expect(profiles.map(({ name, spacing, heights }) => [name, spacing, heights[0]])).toEqual([
        ["left_elevation", expect.closeTo(0.3048, 12), 0.0254],
        ["right_elevation", expect.closeTo(0.3048, 12), 0.0508],
      ]);
    },
  );

  it("is read again evenly where its samples are uneven or missing", () => {
    const { profiles, warnings } = read("s,z\n0,0\n0.7,1.4\n1.7,3.4\n2,\n2.7,5.4\n4,8");
    expect(flat(profiles[0])).toEqual(near([1, 0, 2, 4, 6, 8]));
    expect(warnings).toEqual([expect.stringContaining("no height in 1 of its rows")]);
  });

  it.each(
    [
      ["", "p.csv: the file is empty"],
      ["s,z\n", "no known header with rows"],
      ["s,z\n0,0\n1,1", "at least 4 samples"],
      ["s,z\n0,0\n1,high\n2,0\n3,0", 'p.csv:3: z: "high" is not a number'],
      ["s,z\n0,0\n,1\n2,0\n3,0", "p.csv:3: s: every row needs a number"],
      ["s,z\n0,0\n2,0\n1,0\n3,0", "p.csv:4: s: 1 m comes after 2 m"],
      ["s,z (cubits)\n0,0\n1,0\n2,0\n3,0", '"cubits", which is not a known length'],
      ["s,z\nm,mils\n0,0\n1,0\n2,0\n3,0", '"mils", which is not a known length'],
      ["s,z,z\n0,0,0", 'more than one "z"'],
      ["0 1 2\n1 1 2", "3 columns, and no header"],
      ["s,z\n0,0\n1,1e999\n2,0\n3,0", "which is no height"],
      ["\n".repeat(2_100_000) + "0 0", "at most 2000000 rows"],
    ].map((row) => row.toReversed()),
  )("is refused with: %s", (message, text) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe("a path", () => {
  it.each([
    "t,y,x\n0,2,1\n1,4,3",
    "1 2\n3 4",
    "x,y,yaw\n-,[m],rad\n1,2,0\n3,4,0",
    "Easting (km);Northing (km)\n0,001;0,002\n0,003;0,004",
  ])("reads %j", (text) => {
    const { x, y } = readPathFile(text, "p.csv").path;
    expect([...x, ...y]).toEqual(near([1, 3, 2, 4]));
  });

  it.each([
    ["x,y\n1,2", "at least two points"],
    ["x,y\n1,2\n3,", "p.csv:3: y: this is empty"],
    ["x,y\n1,2\n1e99,2", "too far away"],
    ["lat,lon\n48.1,11.5\n48.2,11.6", "degrees"],
  ])("refuses %j", (text, message) => {
    expect(() => readPathFile(text, "p.csv")).toThrow(message);
  });
});
