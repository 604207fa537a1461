// That joints hold.
import { groupsOf } from "./groups.ts";
import { type Link, strainOf } from "./joints.ts";
import { lengthOf, roundingIn } from "./measures.ts";
import { placed, rounded } from "./print.ts";
import { paceOf, turnRateOf } from "./solids.ts";
import type { Survey } from "./survey.ts";

/** As a share of the smaller body's reach, and in radians. */
const GIVE = 0.1;
/** As a share of a rod's or a rope's length. */
const STRETCH = 0.03;

export function findLooseJoint(survey: Survey): string | undefined {
  // Something driven may pull a body into a wall, and then one or the other must give.
  const jammed = [...groupsOf(survey)].filter(({ isDisturbed, hasContact }) => isDisturbed && hasContact);
  const excused = new Set(jammed.flatMap(({ bodies }) => bodies));
  for (const link of survey.joints) {
    const { entity, a, b = a } = link;
    if (!link.hasLasted || a.mass + b.mass === 0 || [a, b].some((body) => !body.hasLasted || excused.has(body)))
      continue;
    const [was, is, limit] = [strainOf(link, "from"), strainOf(link, "to"), gapAllowedIn(link)];
    if (was.gap > limit || was.twist > GIVE) continue;
    const joint = `joint ${entity}, between ${placed(a)} and ${link.b ? placed(b) : "the world"},`;
    // After an impact a body goes straight for the rest of the tick, while its anchor goes round.
    const isStruck = survey.contacts.some((contact) =>
      [a.entity, b.entity].some((id) => id === contact.a || id === contact.b),
    );
    const most = limit + (isStruck ? (Math.min(turnRateOf(a) + turnRateOf(b), 1) * (paceOf(a) + paceOf(b))) / 4 : 0);
    if (is.gap > most) return `${joint} is out by ${rounded(is.gap)}. At most ${rounded(most)} is allowed.`;
    if (is.twist > GIVE) return `${joint} is out by ${rounded(is.twist)} radians. At most ${GIVE} is allowed.`;
  }
  return undefined;
}

/** A body reaches to its furthest point, or to the anchor if that is further. A point goes by the other body. */
function gapAllowedIn({ a, b, values, rule }: Link): number {
  const reachOf = ({ arm, to }: Link["a"], x: number, y: number): number =>
    Math.max(arm + (to.radius ?? 0), lengthOf({ x, y }));
  const reaches = [reachOf(a, values.ax, values.ay), b ? reachOf(b, values.bx, values.by) : 0].filter(Boolean);
  const size = reaches.length > 0 ? Math.min(...reaches) : a.reach.right - a.reach.left;
  const [least, most] = rule.distance ?? [0, 0];
  const length = Math.min(Math.max(values.length, least), most);
  return GIVE * size + STRETCH * length + roundingIn(a.reach);
}
