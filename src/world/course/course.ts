import type { Placement, Point } from "../../math/plane.ts";
import type { Text } from "../parameters/fields.ts";
import type { Works } from "../scene/layout.ts";
import type { Vehicle } from "../vehicle/vehicle.ts";
import type { Exam } from "./exam.ts";
import type { RulePack } from "./rule-pack.ts";

export interface CourseItem {
  title: Text;
  /** The ground that the item takes up. */
  area: Point[];
}

/** An exam's items, sized for one vehicle and joined by a route. */
export interface Course extends Works {
  start: Placement;
  passMark: number;
  items: CourseItem[];
}

export function buildCourse(exam: Exam, rules: RulePack, vehicle: Vehicle): Course {
  throw new Error(`${exam.rules} ${rules.format} ${vehicle.format}`);
}
