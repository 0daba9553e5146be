import type { Placement } from "../../math/plane.ts";
import { buildCourse, type Course } from "../course/course.ts";
import type { Feature } from "../terrain/features.ts";
import type { Prop } from "./props.ts";
import { routeStart } from "./route.ts";
import type { Marking } from "./scene.ts";
import type { Setup } from "./setup.ts";

/** What is built, painted and standing on the land. */
export interface Works {
  features: Feature[];
  markings: Marking[];
  props: Prop[];
}

/** A scene's own works, with those of its exam course as sized for the vehicle. */
export interface Layout extends Works {
  start: Placement & { speed: number };
  course?: Course;
}

/** The simulation and the view each call this, and get the same. The course's props come first in the list. */
export function layOut(setup: Setup): Layout {
  const { scene, rules, vehicle } = setup;
  const course = scene.exam && rules && buildCourse(scene.exam, rules, vehicle);
  return {
    features: [...scene.features, ...(course?.features ?? [])],
    markings: [...scene.markings, ...(course?.markings ?? [])],
    props: [...(course?.props ?? []), ...scene.props],
    start: scene.start ?? {
      x: 0,
      y: 0,
      heading: 0,
      speed: 0,
      ...(scene.route ? routeStart(scene.route) : course?.start),
    },
    course,
  };
}
