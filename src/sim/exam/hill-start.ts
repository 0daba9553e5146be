import type { HillStart, PlacedItem } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary } from "./boundary.ts";
import {
  deadlineFrom,
  HANDBRAKE_SET,
  watchEdges,
  watchTime,
  type Evidence,
  type ExaminerOf,
  type ItemJudge,
} from "./examiner.ts";
import type { Footprint } from "./footprint.ts";
import { stillSeconds } from "./motion.ts";

type Figures = ItemRules<"hill-start">;

interface Memory {
  phase: "climbing" | "stopped" | "away";
  /** The greatest x that the rear axle has reached, and its x at the stop. */
  furthest: number;
  stoppedAt: number;
  handbrakeSet: boolean;
  /** The bumper has gone too far past the line. */
  overshot: boolean;
  deadline: number | null;
}

/**
 * A standstill on the slope is taken as the stop when the handbrake is set, or after this long: briefly near the line,
 * and longer elsewhere, so that a driver may pause and creep up to it. In seconds and metres.
 */
const NEAR_LINE = { distance: 0.5, seconds: 0.5 };
const ELSEWHERE_SECONDS = 2;

/** Travel up from the stop that counts as having moved off, m. */
const AWAY = 0.3;

const STOP_LINE_RULES = ["off-stop-line", "far-from-stop-line"] as const;
const EDGE_GAP_RULES = ["off-edge", "far-from-edge"] as const;
const ROLL_BACK_RULES = ["rolled-back", "rolled-far-back"] as const;

export function judgeHillStart(
  item: HillStart & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<Memory> {
  const boundary = new Boundary(item);

  function judgeStopLine(name: (typeof STOP_LINE_RULES)[number], footprint: Footprint): boolean {
    const rule = rules[name];
    if (!rule) return false;
    const [x, y] = footprint.extreme(rule.on, (point) => point[0]);
    const amount = Math.abs(x - item.stopLine);
    if (amount > rule.limit) examiner.once("stop line", name, { amount, x, y });
    return amount > rule.limit;
  }

  function judgeEdgeGap(name: (typeof EDGE_GAP_RULES)[number], footprint: Footprint): void {
    const rule = rules[name];
    if (!rule) return;
    const [x, y] = footprint.extreme(rule.on, (point) => -point[1]);
    const amount = y + item.roadWidth / 2;
    if (amount > rule.limit) examiner.once("edge gap", name, { amount, x, y });
  }

  function watchClimb(memory: Memory, { observation, motion, footprint }: Evidence): void {
    const [bumper] = footprint.extreme("body", (point) => point[0]);
    if (bumper > item.stopLine) memory.overshot = judgeStopLine("far-from-stop-line", footprint);
    if (bumper > item.crest) memory.phase = "away";
    if (bumper < item.foot || bumper > item.crest || motion.stillTicks === 0) return;
    const isNear = Math.abs(bumper - item.stopLine) <= NEAR_LINE.distance;
    const hasWaited = stillSeconds(motion) > (isNear ? NEAR_LINE.seconds : ELSEWHERE_SECONDS);
    // Short of the line, a stall is a fault of its own, and the driver may still go on to the line.
    if (motion.stalled && bumper < item.stopLine - NEAR_LINE.distance) return;
    if (!hasWaited && observation.controls.handbrake < HANDBRAKE_SET) return;
    memory.phase = "stopped";
    memory.stoppedAt = footprint.pose.x;
    memory.deadline = deadlineFrom(observation.tick - motion.stillTicks, rules["over-time"]);
    for (const name of STOP_LINE_RULES) judgeStopLine(name, footprint);
    for (const name of EDGE_GAP_RULES) judgeEdgeGap(name, footprint);
  }

  function watchStart(memory: Memory, { observation, footprint }: Evidence): void {
    if (observation.controls.handbrake >= HANDBRAKE_SET) memory.handbrakeSet = true;
    watchTime(examiner, memory.deadline, observation.tick);
    if (footprint.pose.x < memory.stoppedAt + AWAY) return;
    memory.phase = "away";
    memory.deadline = null;
    if (!memory.handbrakeSet) examiner.event("no-handbrake");
  }

  function watchRollBack(memory: Memory, x: number): void {
    memory.furthest = Math.max(memory.furthest, x);
    const amount = memory.furthest - x;
    for (const name of ROLL_BACK_RULES) {
      if (amount > (rules[name]?.limit ?? Infinity)) examiner.ongoing("rolling back", name, { amount });
    }
  }

  return {
    begin: () => ({
      phase: item.judged ? "climbing" : "away",
      furthest: -Number.MAX_VALUE,
      stoppedAt: -Number.MAX_VALUE,
      handbrakeSet: false,
      overshot: false,
      deadline: null,
    }),
    watch(memory, evidence) {
      if (!item.judged) return;
      watchEdges(examiner, rules, boundary, evidence.footprint);
      watchRollBack(memory, evidence.footprint.pose.x);
      if (memory.phase === "climbing") watchClimb(memory, evidence);
      if (memory.phase === "stopped") watchStart(memory, evidence);
    },
    end: (memory) => memory.phase === "away",
    prompt({ phase, overshot, handbrakeSet }) {
      if (phase === "stopped") return handbrakeSet ? prompts.moveOff : prompts.handbrake;
      return phase === "away" || overshot ? prompts.driveOver : prompts.stop;
    },
    deadline: (memory) => memory.deadline,
  };
}
