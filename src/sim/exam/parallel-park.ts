import type { Point } from "../../math/plane.ts";
import type { ParallelPark, PlacedItem } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary } from "./boundary.ts";
import { INDICATOR_LEFT, watchLines, watchPoles, type Evidence, type ExaminerOf, type ItemJudge } from "./examiner.ts";
import { beginParking, hasArrived, parkingWatcher, reverseInto, type Move, type Parking } from "./parking.ts";

type Figures = ItemRules<"parallel-park">;

interface Memory extends Parking {
  signalJudged: boolean;
}

export function judgeParallelPark(
  item: ParallelPark & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<Memory> {
  const { bay } = item;
  const isBayLine = (from: Point, to: Point): boolean => Math.min(from[1], to[1]) < bay.maxY;
  const bayLines = new Boundary(item, isBayLine);
  const laneLines = new Boundary(item, (from, to) => !isBayLine(from, to));
  const passBay: Move = {
    isUnderWay: ({ pose }) => pose.x > (bay.minX + bay.maxX) / 2,
    shortfall: ({ pose, dimensions }) => ({ amount: bay.maxX - pose.x - dimensions.rear, x: pose.x, y: pose.y }),
    // No rule says how far to go past the bay. The shortfall only times the prompt.
    judge() {},
  };
  const moves = [passBay, reverseInto(bay, rules, examiner)];
  const watchParking = parkingWatcher(bay, moves, rules, examiner);
  const steps = [prompts.passBay, prompts.reverse, prompts.leave];

  function watchSignal(memory: Memory, { observation, footprint }: Evidence): void {
    const rule = rules["no-signal"];
    if (!rule || memory.signalJudged || memory.move < moves.length) return;
    if (footprint.extreme(rule.on, ([, y]) => y)[1] <= bay.maxY + rule.limit) return;
    memory.signalJudged = true;
    if (observation.controls.indicator !== INDICATOR_LEFT) examiner.event("no-signal");
  }

  return {
    begin: () => ({ ...beginParking(), signalJudged: false }),
    watch(memory, evidence) {
      watchLines<"bay-line">(examiner, rules, "bay-line", bayLines, evidence.footprint);
      watchLines<"on-line">(examiner, rules, "on-line", laneLines, evidence.footprint);
      watchPoles(examiner, item.poles, evidence.observation.touched);
      watchParking(memory, evidence);
      watchSignal(memory, evidence);
    },
    end: (memory) => memory.done,
    prompt: (memory) => steps[hasArrived(memory) ? memory.move + 1 : memory.move],
    deadline: (memory) => memory.deadline,
  };
}
