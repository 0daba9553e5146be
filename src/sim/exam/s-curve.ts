import type { PlacedItem, SCurve } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary } from "./boundary.ts";
import { watchEdges, watchStops, type ExaminerOf, type ItemJudge } from "./examiner.ts";

type Figures = ItemRules<"s-curve">;

export function judgeSCurve(
  item: SCurve & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<{ inSecondBend: boolean }> {
  const boundary = new Boundary(item);
  // The centre line rises in y all the way, and the bends meet halfway up.
  const halfway = item.exit.y / 2;
  return {
    begin: () => ({ inSecondBend: false }),
    watch(memory, { motion, footprint }) {
      memory.inSecondBend = footprint.wheels[0].y > halfway;
      watchEdges(examiner, rules, boundary, footprint);
      watchStops(examiner, rules.stop, motion);
      examiner.requireDirection(1);
    },
    end: () => true,
    prompt: (memory) => (memory.inSecondBend ? prompts.right : prompts.left),
  };
}
