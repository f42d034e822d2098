// The boards that come between turns.

import { CHOOSE_CUE } from "engine/cues";
import { SCREEN_WIDTH } from "engine/display";
import type { GameContext } from "engine/game";
import type { Input } from "engine/input";
import { Colour } from "engine/palette";
import { ART } from "../art";
import { Marquee } from "./marquee";
import { describeOffer } from "./reports";
import { type Player, type Run, TRIES_PER_RUN } from "./run";
import { numberOf, sceneOf, setScene } from "./scenes";

const NOTICE_Y = 72;
const NOTICE_HEIGHT = 96;

/** The standings are a table: the middle of each column, the top of its headings, and the height of a row. */
const STANDINGS_Y = 38;
const STANDINGS_HEIGHT = 160;
const NAME_X = 56;
const STAGES_X = 140;
const POINTS_X = 192;
const TRIES_X = 248;
const HEADINGS_Y = 78;
const ROW_HEIGHT = 18;
const HEART_PITCH = 9;
const RULE_Y = 128;

/** Whether the player wants to leave a board: by SHOOT, or by a finger anywhere on the scene. */
export function isMovingOn({ shoot, pointer }: Input): boolean {
  return shoot.pressed || pointer.pressed;
}

/** A board in front of a stage's empty scene, which stays until the player moves on. */
export abstract class Interval {
  /** Sets the scene, and says what SHOOT and GO do. */
  constructor(
    protected readonly context: GameContext,
    stageIndex: number,
    shootLabel = "Next",
    goLabel = "",
  ) {
    setScene(context.stage, sceneOf(stageIndex));
    context.setKeys("", shootLabel, "", goLabel);
  }

  /** Follows the input. Returns true when the player moves on. */
  step(): boolean {
    if (!isMovingOn(this.context.input)) return false;
    this.context.sound.play(CHOOSE_CUE);
    return true;
  }

  /** Nothing on it moves. */
  draw(): void {}
}

/** A headline and three lines. */
export class Notice extends Interval {
  /** Puts up the words. */
  constructor(
    context: GameContext,
    stageIndex: number,
    words: readonly string[],
    shootLabel?: string,
    goLabel?: string,
  ) {
    super(context, stageIndex, shootLabel, goLabel);
    new Marquee(context.stage, NOTICE_Y, NOTICE_HEIGHT).say(words);
  }
}

/** Lets a lone player whose tries are gone go on unranked, or finish. */
export class Offer extends Notice {
  /** Says what the score came to. */
  constructor(context: GameContext, player: Player) {
    super(context, player.cleared, describeOffer(player), "Go on", "Finish");
  }

  /** Whether the player chooses on this tick to finish. That is on release, because holding GO pauses. */
  get isDeclined(): boolean {
    return this.context.input.go.released;
  }
}

/** How two players stand, how the game is won, and who plays next. */
export class Standings extends Interval {
  /** Writes the table. */
  constructor(context: GameContext, run: Run) {
    const next = run.next as Player;
    super(context, next.cleared);
    const { stage } = context;
    new Marquee(stage, STANDINGS_Y, STANDINGS_HEIGHT).say([run.isFresh ? "Gallery for two" : "Standings"]);
    const heading = { font: "tiny", align: "centre", colour: Colour.tan } as const;
    stage.label("STAGES", STAGES_X, HEADINGS_Y, heading);
    stage.label("POINTS", POINTS_X, HEADINGS_Y, heading);
    stage.label("TRIES", TRIES_X, HEADINGS_Y, heading);
    const { hearts, stars } = ART.gallery;
    run.players.forEach((player, row) => {
      const y = HEADINGS_Y + 9 + row * ROW_HEIGHT;
      if (player === run.leader) stage.sprite(stars.small, NAME_X - 13, y + 2);
      stage.label(`${player.name}`, NAME_X, y);
      stage.label(`${player.cleared}`, STAGES_X, y, { align: "centre" });
      stage.label(`${player.score}`, POINTS_X, y, { align: "centre" });
      if (player.tries === 0) stage.label("Out", TRIES_X, y, { align: "centre", colour: Colour.pink });
      else {
        for (let place = 0; place < TRIES_PER_RUN; place++) {
          stage.sprite(place < player.tries ? hearts.small : hearts.noSmall, TRIES_X - 12 + place * HEART_PITCH, y + 4);
        }
      }
    });
    const rule = { align: "centre", colour: Colour.silver } as const;
    stage.label("Whoever clears more stages wins,", SCREEN_WIDTH >> 1, RULE_Y, rule);
    stage.label("and then whoever has more points.", SCREEN_WIDTH >> 1, RULE_Y + 14, rule);
    const call = `${next.name} is next, at stage ${numberOf(next.cleared)}.`;
    stage.label(call, SCREEN_WIDTH >> 1, RULE_Y + 38, { align: "centre", colour: Colour.lime });
  }
}
