import type { Game, GameContext, GameDefinition, MapObject, Outcome, Surface } from "rifle-range/engine";
import { Camera, Colour, Ending, frozen, overlaps, SCENE_HEIGHT, SCREEN_WIDTH, Timer, tune } from "rifle-range/engine";
import cover from "./art/cover.png";
import heart from "./art/heart.png";
import hills from "./art/hills.png";
import icon from "./art/icon.png";
import { tags as animations } from "./art/things.png";
import { Fox } from "./fox";
import level from "./level.tmx";

const HORIZON_Y = 166;
const TICKS_PER_FRAME = 5;
const SCORE = frozen({ font: "title", align: "right", shadow: Colour.navy } as const);
const MUSIC = tune(10, "F4 - A4 C5 D5:2 C5 - A4 - Bb4 A4 G4:2 -:2 G4 - Bb4 D5 E5:2 D5 - C5 Bb4 A4 G4 F4:2 -:2");
const PRIZE = tune(3, "C6 F6:2");
const OUCH = tune(5, "Db4 C4 Ab3 F3:3");
const FANFARE = tune(7, "F5 A5 C6 F6:2 C6 F6:4");

/** An object of the map, in play. Its `type` is its class in Tiled, and names its animation in things.json. */
type Thing = MapObject & { x: number; y: number; type: string; age: number; way: number };

/** A fox runs home, gathering coins on the way. */
class HomeRun implements Game {
  score = 0;
  outcome: Outcome | undefined = undefined;
  lives = 3;
  readonly fox: Fox;
  private readonly camera = new Camera(level);
  private readonly things: Thing[] = level.objects.map((object) => ({ ...object, age: 0, way: -1 }));
  private nearby: Thing[] = [];
  private flag = this.things.find(({ name }) => name === "Start") ?? this.things[0];
  private readonly dazed = new Timer();
  private ending: Ending | undefined;
  private ticks = 0;

  /** Stands the fox at the first flag, and starts the music. */
  constructor(private readonly context: GameContext) {
    this.fox = new Fox(context.sound);
    this.fox.placeAt(this.flag);
    context.setKeys("Left", "Jump", "Right", "");
    context.sound.setMusic(MUSIC);
  }

  /** Plays one tick. A board has no time for every thing in the level, so only those nearby move and are drawn. */
  step(): void {
    this.outcome = this.ending?.step();
    if (this.ending) return;
    if (this.dazed.step()) this.fox.placeAt(this.flag);
    if (!this.dazed.isRunning) this.steer();
    this.camera.follow(this.fox.x, this.fox.y + 40);
    const middle = this.camera.x + (SCREEN_WIDTH >> 1);
    if (this.ticks++ % 8 === 0) this.nearby = this.things.filter(({ x }) => Math.abs(x - middle) < 200);
    for (const thing of this.nearby) this.animate(thing);
  }

  /** Draws everything, from the back to the front. What stands still costs little, so the hills ignore the camera. */
  draw(surface: Surface): void {
    surface.box(Colour.sky, 0, 0, SCREEN_WIDTH, HORIZON_Y);
    surface.box(Colour.teal, 0, HORIZON_Y, SCREEN_WIDTH, SCENE_HEIGHT - HORIZON_Y);
    surface.picture(hills, 0, HORIZON_Y - hills.height);
    surface.camera(this.camera.x, this.camera.y);
    surface.map(level, 0, 0, "scenery");
    for (const { type, x, y, age, way } of this.nearby) {
      const frames = animations[type];
      if (frames) surface.picture(frames[Math.floor(age / TICKS_PER_FRAME) % frames.length], x, y, way > 0);
    }
    this.fox.draw(surface, Math.floor(this.ticks / TICKS_PER_FRAME), this.dazed.isRunning);
    surface.map(level, 0, 0, "ground");
    surface.camera(0, 0);
    for (let life = 0; life < this.lives; life++) surface.picture(heart, 8 + life * 15, 8);
    surface.number(this.score, SCREEN_WIDTH - 8, 2, SCORE);
  }

  /** Moves the fox by the buttons, or towards a finger. A finger in the top half of the scene makes it jump. */
  private steer(): void {
    const { heldDirection, shoot, pointer } = this.context.input;
    const toFinger = pointer.down ? this.camera.x + pointer.x - this.fox.x : 0;
    const way = Math.abs(toFinger) > 16 ? Math.sign(toFinger) : heldDirection;
    this.fox.step(way, shoot.pressed || (pointer.down && pointer.y < SCENE_HEIGHT / 2));
    if (this.fox.y > level.height) this.hurt();
  }

  /** Plays one tick of a thing. Beetles pace, wasps fly up and down, and a flag goes up as the fox passes it. */
  private animate(thing: Thing): void {
    if (++thing.age === 4 * TICKS_PER_FRAME && thing.type === "sparkle") thing.type = "gone";
    if (thing.type === "beetle" || thing.type === "wasp") thing.way = thing.age % 200 < 100 ? -1 : 1;
    if (thing.type === "beetle") thing.x += thing.way / 2;
    if (thing.type === "wasp") thing.y -= thing.way;
    if (thing.type === "flag" && this.fox.x >= thing.x) this.flag = Object.assign(thing, { type: "raised" });
    if (overlaps(this.fox, thing) && !this.dazed.isRunning) this.meet(thing);
  }

  /** Does whatever happens when the fox touches a thing. */
  private meet(thing: Thing): void {
    const isStomp = thing.type === "beetle" && this.fox.fallSpeed > 0;
    if (isStomp) this.fox.leap("stomp");
    if (isStomp || thing.type === "coin") {
      this.score += isStomp ? 50 : 10;
      this.context.sound.play(PRIZE);
      Object.assign(thing, { type: "sparkle", age: 0 });
    }
    if (thing.type === "beetle" || thing.type === "wasp") this.hurt();
    if (thing.type === "toadstool" && this.fox.fallSpeed >= 0) this.fox.leap("toadstool");
    if (thing.type === "goal") this.end("Home at last!", true);
  }

  /** Takes a life. The fox is dazed for a moment, and then goes back to the last flag. */
  private hurt(): void {
    this.context.sound.play(OUCH);
    this.dazed.start(45);
    if (--this.lives === 0) this.end("Worn out", false);
  }

  /** Decides the game, and shows the result after a moment. */
  private end(headline: string, won: boolean): void {
    const outcome = { headline, won, details: [], picture: cover, rankedScore: this.score };
    this.ending = new Ending(this.context, () => outcome, 75);
    if (won) this.context.sound.play(FANFARE);
  }
}

/** What the arcade needs to know of the game. */
export default {
  id: "starter",
  title: "Starter",
  blurb: "A small fox is a long way from home. Leap the streams, bounce on the beetles, and mind the wasps.",
  pace: "action",
  icon,
  cover,
  controls: ["Run left", "Jump, or leap on just after a run", "Run right", "Nothing"],
  help: ["Run right to get home. A coin scores 10, and landing on a beetle scores 50. Wasps always sting."],
  touchHelp: "Hold a finger beside the fox to run. Touch the top half of the screen to jump.",
  modes: [{ id: "meadow", name: "The meadow", ranking: { best: "highest" } }],
  start: (context) => new HomeRun(context),
} satisfies GameDefinition;
