import { ART } from "games/bricks/art";
import { EMPTY } from "games/bricks/brick";
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIELD_LEFT, WALL_TOP } from "games/bricks/layout";
import { PADDLE_TOP, WIDE_HALF_WIDTH } from "games/bricks/paddle";

/** What the rules say is on the court. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { phase, court } }) {
  const { ball, paddle, wall } = court;
  const girder = paddle.halfWidth === WIDE_HALF_WIDTH ? ART.girder.wide : ART.girder.narrow;
  const things = [{ name: "girder", pictures: girder, x: paddle.x - paddle.halfWidth, y: PADDLE_TOP }];
  if (phase === "serving" || phase === "playing") {
    things.push({ name: "ball", pictures: [ART.ball, ART.hotBall], x: ball.x >> 8, y: ball.y >> 8 });
  }
  wall.cells.forEach((brick, cell) => {
    const x = FIELD_LEFT + (cell % COLUMNS) * BRICK_WIDTH;
    const y = WALL_TOP + Math.floor(cell / COLUMNS) * BRICK_HEIGHT;
    if (brick !== EMPTY) things.push({ name: `brick ${cell}`, pictures: [ART.bricks[brick]], x, y });
  });
  return things;
}
