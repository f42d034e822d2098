import { ART } from "games/doctor-lucky/art";
import { pawnOf } from "games/doctor-lucky/effects";
import { MAP_TOP } from "games/doctor-lucky/layout";
import { NOWHERE } from "games/doctor-lucky/rules";

/** A walk takes 16 ticks, and this is asked after each. */
const LOOKS_TO_ARRIVE = 16;

/** For each match: the turn as it was last seen, and how many times running. */
const lastSeen = new WeakMap();

/** Whether the match has stood still for long enough that nobody can be walking. */
function hasSettled(rules, viewer) {
  const state = `${rules.turn} ${rules.deed !== null} ${viewer?.index}`;
  const last = lastSeen.get(rules);
  const looks = last?.state === state ? last.looks + 1 : 0;
  lastSeen.set(rules, { state, looks });
  return looks >= LOOKS_TO_ARRIVE;
}

/** Who the rules say is in sight, each in a row along the floor of its room. See ../drawing.test.ts. */
export default function movingThings({ screen: { rules, viewer } }) {
  if (!hasSettled(rules, viewer)) return [];
  // The set-up has no viewer at all, and shows everyone.
  const isInSight = (room) =>
    viewer === undefined ||
    rules.humans.length === 0 ||
    (viewer !== null && (rules.isLooking ? rules.canSeeInto(viewer, room) : room === viewer.room));
  const figures = [
    ...rules.players.map((player) => ({ name: player.name, pictures: [pawnOf(player)], room: player.room })),
    { name: "pet", pictures: ART.pet, room: rules.petRoom },
  ].filter(({ room }) => room !== NOWHERE && isInSight(room));
  figures.unshift({ name: "doctor", pictures: ART.doctor, room: rules.doctorRoom });
  return figures.map((figure) => {
    const { x, y, width, height } = rules.world.placeOf(figure.room);
    const row = figures.filter(({ room }) => room === figure.room);
    const gaps = row.length - 1;
    const span = Math.min(Math.max(width - 16, gaps), 13 * gaps);
    const across = gaps === 0 ? 0 : Math.floor((span * row.indexOf(figure)) / gaps);
    return {
      ...figure,
      x: Math.min(x + 2 + across, 187),
      y: Math.max(MAP_TOP, y + height - 1 - figure.pictures[0].height),
    };
  });
}
