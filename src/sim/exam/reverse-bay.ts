import type { PlacedItem, ReverseBay } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary } from "./boundary.ts";
import { watchEdges, type ExaminerOf, type ItemJudge } from "./examiner.ts";
import type { Footprint } from "./footprint.ts";
import { beginParking, hasArrived, parkingWatcher, reverseInto, type Move, type Parking } from "./parking.ts";

type Figures = ItemRules<"reverse-bay">;

export function judgeReverseBay(
  item: ReverseBay & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<Parking> {
  const { bay } = item;
  const boundary = new Boundary(item);

  /** Driving past the bay's side and over a control line. `way` is 1 toward the exit, and −1 toward the entry. */
  const driveOver = (line: number, baySide: number, way: number): Move => {
    const laggard = ({ wheels: [left, right] }: Footprint): { x: number; y: number } =>
      way * left.x < way * right.x ? left : right;
    return {
      isUnderWay: (footprint) => way * (laggard(footprint).x - baySide) > 0,
      shortfall(footprint) {
        const { x, y } = laggard(footprint);
        return { amount: way * (line - x), x, y };
      },
      judge(shortfall) {
        if (shortfall.amount > 0) examiner.event("control-line", shortfall);
      },
    };
  };
  const park = reverseInto(bay, rules, examiner);
  const moves = [driveOver(item.farLine, bay.maxX, 1), park, driveOver(item.nearLine, bay.minX, -1), park];
  const watchParking = parkingWatcher(bay, moves, rules, examiner);
  const duringMove = [prompts.passFarLine, prompts.reverseRight, prompts.passNearLine, prompts.reverseLeft];
  const afterMove = [prompts.reverseRight, prompts.parkedFirst, prompts.reverseLeft, prompts.leave];

  return {
    begin: beginParking,
    watch(parking, evidence) {
      watchEdges(examiner, rules, boundary, evidence.footprint);
      watchParking(parking, evidence);
    },
    end: (parking) => parking.done,
    prompt: (parking) => (hasArrived(parking) ? afterMove : duringMove).at(parking.move) ?? prompts.leave,
    deadline: (parking) => parking.deadline,
  };
}
