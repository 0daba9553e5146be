/**
 * Where on the course the vehicle is. The route is a row of stages: the road to item i is stage 2i, the item itself is
 * 2i + 1, and the road to the finish comes last.
 */
import { insidePolygon, toLocal, type Point } from "../../math/plane.ts";
import type { Course } from "../../world/course/course.ts";

export const OFF_COURSE = -1;

export function isItemStage(stage: number): boolean {
  return stage % 2 === 1;
}

/** Index of the item being driven, or else of the next one. */
export function itemAt(stage: number): number {
  return Math.floor(stage / 2);
}

export class Route {
  private readonly course: Course;
  private readonly areas: Point[][];

  constructor(course: Course) {
    this.course = course;
    this.areas = [...course.items.flatMap((item) => [item.approachArea, item.area]), course.departureArea];
  }

  private holds(stage: number, [x, y]: Point): boolean {
    return stage >= 0 && stage < this.areas.length && insidePolygon(this.areas[stage], x, y);
  }

  /** An item begins when the front bumper enters it, and ends when the rear bumper has left. */
  isOver(stage: number, nose: Point, tail: Point): boolean {
    return this.holds(stage + 1, isItemStage(stage) ? tail : nose);
  }

  /** The stage under a point. Where two roads cross, it is the one nearer in the route to `current`. */
  stageUnder(point: Point, current: number): number {
    for (let step = 0; step < this.areas.length; step++) {
      if (this.holds(current + step, point)) return current + step;
      if (step > 0 && this.holds(current - step, point)) return current - step;
    }
    return OFF_COURSE;
  }

  isFinished(stage: number, nose: Point): boolean {
    return stage === this.areas.length - 1 && toLocal(this.course.finish, nose)[0] >= 0 && this.holds(stage, nose);
  }
}
