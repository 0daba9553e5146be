/** A rule pack holds every figure, penalty and word of one edition of an exam. */
import * as z from "zod";
import { header, quantity, text } from "../parameters/fields.ts";
import { contactRule, FULL_SCORE, limitedRule, lineRule, rule, size } from "./rule.ts";

const ours = z.array(z.string()).default([]).describe("Names of the figures here that have no source");

const everyItem = {
  title: text,
  ours,
  leadIn: quantity("m", 12, 500, "Straight road before the item").default(12),
  runOut: quantity("m", 2, 500, "Straight road after the item").default(4),
};

const roadWidth = size("Width of the road");
const stop = limitedRule("A standstill that the route doesn't call for", "s", "Longest standstill allowed");
const overTime = limitedRule("The item takes too long", "s", "Time allowed");
const outsideBay = lineRule("Parked partly outside the bay");
const poleTouched = contactRule("A pole is touched; once for each pole", "body");
const edgeRules = {
  "on-line": lineRule("On an edge line"),
  "beyond-edge": lineRule("Beyond an edge line"),
};

const reverseBay = z.strictObject({
  ...everyItem,
  bayLength: size("From the bay's mouth to its end"),
  bayWidth: size("Width of the bay"),
  laneWidth: size("Width of the lane"),
  controlDistance: size("From each side of the bay to its control line"),
  apron: size("Length of lane beyond each control line"),
  rules: z.strictObject({
    ...edgeRules,
    "outside-bay": outsideBay,
    "control-line": contactRule("Reversing before both front tyres have passed the control line", "tyre"),
    "over-time": overTime,
    stop,
  }),
  prompts: z.strictObject({
    passFarLine: text,
    reverseRight: text,
    parkedFirst: text,
    passNearLine: text,
    reverseLeft: text,
    leave: text,
  }),
});

const parallelPark = z.strictObject({
  ...everyItem,
  bayLength: size("Length of the bay, along the lane"),
  bayWidth: size("Width of the bay"),
  laneWidth: size("Width of the lane"),
  apron: size("Length of lane before and after the bay"),
  poles: z.boolean().default(false).describe("A pole stands at each corner of the bay"),
  rules: z.strictObject({
    "on-line": edgeRules["on-line"],
    "bay-line": lineRule("On one of the bay's three solid lines"),
    "outside-bay": outsideBay,
    "pole-touched": poleTouched,
    "no-signal": lineRule("Leaving the bay without the left indicator", "Reach out of the bay by which it must be on"),
    "over-time": overTime,
    stop,
  }),
  prompts: z.strictObject({ passBay: text, reverse: text, leave: text }),
});

const fromLine = "Distance allowed from the middle of the stop line";
const fromEdge = "Gap allowed to the right edge line";
const rollBack = "Distance allowed";

const hillStart = z.strictObject({
  ...everyItem,
  roadWidth,
  slopeLength: size("Length of the climb on the plan, and of the way down"),
  grade: quantity("1", 0.01, 0.3, "Rise over run"),
  curveRadius: size("Radius of the vertical curves"),
  stopLineDistance: size("From the foot of the climb to the stop line"),
  topLength: size("Length of the level top"),
  manualOnly: z.boolean().default(false).describe("An automatic drives over the hill unjudged"),
  rules: z.strictObject({
    ...edgeRules,
    "off-stop-line": lineRule("Stopped off the stop line", fromLine),
    "far-from-stop-line": lineRule("Stopped far from the stop line, or not at all", fromLine),
    "off-edge": lineRule("Stopped away from the right edge", fromEdge),
    "far-from-edge": lineRule("Stopped far from the right edge", fromEdge),
    "no-handbrake": rule("The handbrake isn't set during the stop"),
    "rolled-back": limitedRule("Rolling back", "m", rollBack),
    "rolled-far-back": limitedRule("Rolling far back", "m", rollBack),
    "over-time": overTime,
  }),
  prompts: z.strictObject({ stop: text, handbrake: text, moveOff: text, driveOver: text }),
});

const sCurve = z.strictObject({
  ...everyItem,
  roadWidth,
  outerRadius: size("Radius of each arc's outer edge"),
  arc: quantity("rad", 0.1, 2.5, "Angle of each arc"),
  rules: z.strictObject({ ...edgeRules, stop }),
  prompts: z.strictObject({ left: text, right: text }),
});

const quarterTurn = z.strictObject({
  ...everyItem,
  roadWidth,
  legLength: size("Length of each leg, from the inner corner"),
  rules: z.strictObject({
    ...edgeRules,
    "inner-corner": lineRule("On the inner corner", "How far along each line the corner reaches"),
    "no-signal": limitedRule("Turning without the left indicator", "rad", "Turn by which it must be on"),
    "signal-left-on": rule("The indicator is still on at the exit"),
    reverse: limitedRule("Each reverse. Left out, reversing is a wrong route", "m", "Distance allowed"),
    stop,
  }),
  prompts: z.strictObject({ signal: text, turn: text, cancel: text, leave: text }),
});

const intoDisc = "Overlap allowed with the disc";

const discusRoad = z.strictObject({
  ...everyItem,
  roadWidth,
  discs: z.int().min(2).max(50).meta({ unit: "1", description: "Number of discs" }),
  discDiameter: size("Diameter of a disc"),
  discHeight: size("Height of a disc"),
  spacing: size("From one disc's centre to the next, along the road"),
  stagger: size("From the centre line to each disc but the first and the last"),
  apron: size("Length of road before the first disc and after the last"),
  rules: z.strictObject({
    ...edgeRules,
    "disc-grazed": lineRule("A disc is grazed", intoDisc),
    "disc-run-over": lineRule("A disc is run over", intoDisc),
    "disc-missed": contactRule("A disc doesn't pass between the wheels", "tyre"),
  }),
  prompts: z.strictObject({ straddle: text, leave: text }),
});

const oneSideBridge = z.strictObject({
  ...everyItem,
  roadWidth,
  beamWidth: size("Width of a beam"),
  beamHeight: size("Height of a beam"),
  beamLength: size("Length of a beam's level top"),
  rampGrade: quantity("1", 0.01, 1, "Rise over run of the ramp at each end"),
  offset: size("Between the beams' centre lines, sideways"),
  gap: size("From the foot of the first beam to the foot of the second, lengthways"),
  apron: size("Length of road before the first beam and after the second"),
  rules: z.strictObject({
    "beam-missed": contactRule("A wheel doesn't mount its beam; once for each wheel", "tyre"),
    "dropped-off": contactRule("A wheel drops off its beam; once for each wheel", "tyre"),
  }),
  prompts: z.strictObject({ leftBeam: text, rightBeam: text, leave: text }),
});

const limitedDoor = z.strictObject({
  ...everyItem,
  roadWidth,
  gates: z.int().min(1).max(20).meta({ unit: "1", description: "Number of gates" }),
  gateWidth: size("Clear width between a gate's poles"),
  spacing: size("From one gate to the next"),
  shift: size("How far every second gate stands to the left"),
  apron: size("Length of road before the first gate and after the last"),
  rules: z.strictObject({
    "too-slow": limitedRule("Too slow between the first gate and the last", "m/s", "Least speed"),
    "gate-missed": contactRule("The vehicle passes outside a gate", "body"),
    "pole-touched": poleTouched,
  }),
  prompts: z.strictObject({ runUp: text, gates: text, leave: text }),
});

const itemsSchema = z.strictObject({
  "reverse-bay": reverseBay.optional().describe("Reversing into a bay from each side"),
  "parallel-park": parallelPark.optional().describe("Reversing into a bay beside the lane"),
  "hill-start": hillStart.optional().describe("Stopping at a line on a hill, and moving off"),
  "s-curve": sCurve.optional().describe("A left-hand arc, then a right-hand one"),
  "quarter-turn": quarterTurn.optional().describe("A right-angled turn to the left"),
  "discus-road": discusRoad.optional().describe("Straddling a row of discs"),
  "one-side-bridge": oneSideBridge.optional().describe("A beam for the left wheels, then one for the right"),
  "limited-door": limitedDoor.optional().describe("Staggered gates, taken at speed"),
});

export const itemType = itemsSchema.keyof();

const travel = "Travel allowed";

export const rulePackSchema = z.strictObject({
  ...header("rules"),
  edition: z.string().max(200).describe("The edition of the exam that the figures come from"),
  passMark: quantity("1", 0, FULL_SCORE, "Least score that passes"),
  lineWidth: quantity("m", 0.05, 0.5, "Width of a painted line. Other widths are between the lines' inner edges"),
  linkWidth: quantity("m", 2, 12, "Width of the roads that join the items"),
  linkRadius: quantity("m", 8, 100, "Radius of their bends"),
  ours,
  rules: z
    .strictObject({
      stall: rule("The engine stops with the ignition on"),
      "started-in-gear": rule("The starter is worked with a gear selected"),
      "no-belt": limitedRule("Driving without the seat belt", "m", travel),
      "handbrake-on": limitedRule("Driving on with the handbrake set", "m", travel),
      "wrong-route": limitedRule("Going a way that the route doesn't call for", "m", "Travel allowed that way"),
      "skipped-item": rule("An item is passed by, or left unfinished"),
      "left-course": rule("The middle of the vehicle leaves the paving"),
    })
    .describe("The rules that hold everywhere"),
  prompts: z
    .strictObject({
      belt: text,
      restart: text,
      moveOff: text,
      next: text,
      rejoin: text,
      finish: text,
      passed: text,
      failed: text,
    })
    .describe("What to do now, outside the items. {item} is the next item's title"),
  items: itemsSchema,
});

export type RulePack = z.infer<typeof rulePackSchema>;
export type ItemType = z.infer<typeof itemType>;

/** One item's figures, rules and prompts. */
export type ItemRules<Type extends ItemType> = NonNullable<RulePack["items"][Type]>;
