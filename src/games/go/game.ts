import {
  Cue,
  DAMAGED_SAVE,
  type Game,
  type GameContext,
  Menu,
  NOTHING_CHOSEN,
  type Outcome,
  type Surface,
} from "rifle-range/engine";
import { Effects } from "./effects";
import { pointUnder } from "./layout";
import { Picker } from "./picker";
import { BLACK, NO_POINT, opponentOf, PASS, pointAt, rowOf, SIZE, type Side, WHITE } from "./point";
import { Rules, type RulesListener } from "./rules";
import { readSave } from "./save";
import { MENU_LAYOUT } from "./side-view";
import { ATARI, CAPTURED, COUNT_BEGINS, MARKED, PASSED, PLACED, STONES_LOST, UNDONE } from "./sounds";
import { Tiles } from "./tiles";
import { drawGame } from "./view";
import {
  acceptQuestion,
  countedOutcome,
  describePhase,
  describeRefusal,
  describeStanding,
  resignedOutcome,
  resignQuestion,
  UNDO_QUESTION,
} from "./words";

/** What the menu can offer. */
type Command = "Pass" | "Undo" | "Resign" | "Accept score" | "Play on";

/** A game of Go: it joins the buttons and the pointer, the rules, the view and the sounds. */
export class GoGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly picker = new Picker();
  readonly tiles: Tiles;
  readonly effects: Effects;
  /** The notes beside the board, and the message under it. They are written as the game changes. */
  notes: readonly string[] = [];
  message = "";
  /** What is said in place of the message, until the next thing happens. */
  warning = "";
  /** What the menu offers. It is empty while the menu is closed. */
  commands: readonly Command[] = [];
  /** The point under the pointer, and whether a press that began on the board is still held. */
  private aim = NO_POINT;
  private isAiming = false;
  private readonly menu: Menu;

  /** Starts a game, or starts to replay a saved one. */
  constructor(private readonly context: GameContext) {
    const { stage, mode, saved, random } = context;
    const computerSide = mode === "black" ? WHITE : mode === "white" ? BLACK : null;
    this.rules = new Rules(computerSide, random, this, saved ? readSave(saved) : null);
    this.tiles = new Tiles(this.rules);
    this.effects = new Effects(stage);
    this.menu = new Menu(context, MENU_LAYOUT, this.commands);
    this.onBoard();
  }

  /** The whole points of the player who faces the computer, or of Black. */
  get score(): number {
    const { halves, computerSide } = this.rules;
    return halves[opponentOf(computerSide ?? WHITE)] >> 1;
  }

  /** Changes with every move and mark. */
  get revision(): number {
    return this.rules.revision;
  }

  get progress(): string {
    const { match } = this.rules;
    return match.isCounting ? "Counting" : `Move ${match.history.length + 1}`;
  }

  get isInMenu(): boolean {
    return this.commands.length > 0;
  }

  /** The cursor's point while it shows, or else `NO_POINT`. */
  get shownCursor(): number {
    const { phase } = this.rules;
    return (phase === "choosing" || phase === "marking") && !this.isInMenu ? this.cursor : NO_POINT;
  }

  /** Whether the cursor picks out a point, and not only a row. */
  get isPointShown(): boolean {
    return this.aim >= 0 || this.picker.range !== "rows";
  }

  /** The point that the pointer or else the buttons have picked, or `NO_POINT`. */
  private get cursor(): number {
    return this.aim >= 0 ? this.aim : this.picker.point;
  }

  picksAt(x: number, y: number): boolean {
    return this.menu.itemAt(x, y) !== NOTHING_CHOSEN;
  }

  /** The game so far. */
  save(): Uint8Array | undefined {
    return this.rules.save();
  }

  /** Plays one tick. The computer waits while the menu is open, so that what the menu offers stays true. */
  step(): void {
    if (this.context.input.isActive) {
      if (this.isInMenu) this.followMenu();
      else this.followInput();
      this.labelKeys();
      // At the count, the chain under the cursor looks worried.
      if (this.rules.phase === "marking") this.layTiles();
    }
    if (!this.isInMenu || this.rules.phase !== "thinking") this.rules.step();
    if (this.effects.step()) this.layTiles();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /** Answers a move by either side. */
  onMove(move: number, side: Side): void {
    const { match, computerSide } = this.rules;
    const sound = this.context.sound;
    if (move === PASS) {
      sound.play(PASSED);
      return;
    }
    this.effects.showLanding(move);
    if (match.board.captured.first() < 0) sound.play(PLACED[side]);
    else {
      sound.play(side === computerSide ? STONES_LOST : CAPTURED);
      this.effects.showCapture(opponentOf(side), opponentOf(side) === computerSide);
    }
  }

  /** Follows the rules into their next phase. */
  onPhase(): void {
    const { phase, match, outlook } = this.rules;
    const { board, history } = match;
    this.dropAim();
    if (phase === "choosing") {
      this.picker.offer(outlook.legal, history.lastStone, "rows");
      if (outlook.inAtari.meets(board.stones[match.turn]) && board.captured.first() < 0) this.context.sound.play(ATARI);
    } else if (phase === "marking") {
      this.picker.offer(outlook.heads, history.lastStone, "all");
      this.context.sound.play(COUNT_BEGINS);
      // The count arrives by itself, and a tap that was meant for play would mark a group.
      this.context.input.waitForCalm();
    }
    this.onBoard();
  }

  /** Lays the board, and writes all the words round it. */
  onBoard(): void {
    this.layTiles();
    this.notes = describeStanding(this.rules);
    this.message = describePhase(this.rules);
    this.labelKeys();
  }

  /** Gives up on a save that cannot be replayed. */
  onBadSave(): void {
    this.context.leave(DAMAGED_SAVE);
  }

  /** Puts the right tile on every point. */
  private layTiles(): void {
    this.tiles.lay(this.shownCursor, this.effects.captiveTile);
  }

  /** Reads the buttons and the pointer while the menu is closed. */
  private followInput(): void {
    const { input, sound } = this.context;
    const { rules, picker } = this;
    if (rules.phase === "replaying") return;
    const isOnPoint = rules.phase === "choosing" && picker.range === "row";
    // On release, because holding GO pauses.
    if (input.go.released) {
      if (isOnPoint) picker.range = "rows";
      else this.openMenu(this.listCommands());
      sound.play(isOnPoint ? Cue.back : Cue.choose);
      this.dropAim();
    } else if (rules.phase === "choosing" || rules.phase === "marking") {
      if (input.left.repeated || input.right.repeated || input.verticalStep !== 0) this.moveCursor();
      else if (input.shoot.pressed) this.shoot();
      else this.followPointer();
    }
  }

  /** Moves the cursor by the buttons. A free one goes on from wherever the pointer left it. */
  private moveCursor(): void {
    const { input, sound } = this.context;
    const { picker } = this;
    if (picker.isFree || input.verticalStep !== 0) picker.moveVertically(this.cursor, input.verticalStep);
    if (input.left.repeated || input.right.repeated) picker.move(input.left.repeated ? -1 : 1);
    sound.play(Cue.move);
    this.dropAim();
  }

  /** Picks the row, or acts on the point that the cursor shows. */
  private shoot(): void {
    const { picker, aim } = this;
    this.dropAim();
    if (aim >= 0) this.actOn(aim);
    else if (picker.point < 0) this.context.sound.play(Cue.refuse);
    else if (picker.range !== "rows") this.actOn(picker.point);
    else {
      picker.range = "row";
      this.context.sound.play(Cue.choose);
      this.explainBarredIn(rowOf(picker.point));
    }
  }

  /** Hands the cursor back to the buttons, and takes down any warning. */
  private dropAim(): void {
    this.aim = NO_POINT;
    this.isAiming = false;
    this.warning = "";
  }

  /** The buttons skip illegal points, so it says unasked what is wrong with the first in a row. */
  private explainBarredIn(row: number): void {
    const { match, outlook } = this.rules;
    for (let point = pointAt(0, row); point < pointAt(SIZE, row) && !this.warning; point++) {
      const refusal = outlook.barred.has(point) && match.refusalOf(point);
      if (refusal) this.warning = describeRefusal(point, refusal);
    }
  }

  /** Aims with the pointer. It acts on release, so that a finger can slide to the right point, or off the board. */
  private followPointer(): void {
    const pointer = this.context.input.pointer;
    if (!pointer.moved && !pointer.pressed && !pointer.released) return;
    const point = pointUnder(pointer.x, pointer.y);
    this.aim = point;
    if (pointer.pressed) this.isAiming = point >= 0;
    if (pointer.released && this.isAiming && point >= 0) this.actOn(point);
  }

  /** Plays on a point, or marks the chain on it. */
  private actOn(point: number): void {
    const { rules, context } = this;
    if (rules.phase === "choosing") {
      const refusal = rules.play(point);
      if (refusal) this.refuse(describeRefusal(point, refusal));
    } else if (rules.match.board.empty.has(point)) this.refuse("Choose a group of stones to mark.");
    else {
      rules.toggleDead(point);
      context.sound.play(MARKED);
      this.warning = "";
    }
  }

  /** Says why something cannot be done. */
  private refuse(reason: string): void {
    this.warning = reason;
    this.context.sound.play(Cue.refuse);
  }

  /** What the menu offers now. */
  private listCommands(): Command[] {
    const { phase, match, canUndo, computerSide } = this.rules;
    const undo: Command[] = canUndo ? ["Undo"] : [];
    if (phase === "marking")
      return match.history.isFull ? ["Accept score", ...undo] : ["Accept score", "Play on", ...undo];
    if (match.isCounting) return [];
    return match.turn === computerSide ? [...undo, "Resign"] : ["Pass", ...undo, "Resign"];
  }

  /** Opens the menu, or with no commands closes it. */
  private openMenu(commands: readonly Command[]): void {
    this.commands = commands;
    this.menu.setItems(commands, 0);
  }

  /** Works the menu. GO closes it, and so does a press anywhere else. */
  private followMenu(): void {
    const { input, sound } = this.context;
    const index = this.menu.step();
    if (index === NOTHING_CHOSEN && !input.go.released && !input.pointer.pressed) return;
    const command = this.commands[index];
    this.openMenu([]);
    if (index === NOTHING_CHOSEN) sound.play(Cue.back);
    else this.obey(command);
  }

  /** Carries out a command of the menu, after asking about any that cannot be taken back. */
  private obey(command: Command): void {
    const { rules, context } = this;
    if (command === "Pass") rules.play(PASS);
    else if (command === "Play on") rules.playOn();
    else if (command === "Resign") context.confirm(resignQuestion(rules), () => this.end(resignedOutcome(rules)));
    else if (command === "Undo") {
      if (rules.isRanked) context.confirm(UNDO_QUESTION, () => this.undo());
      else this.undo();
    } else if (rules.agree()) context.confirm(acceptQuestion(rules), () => this.end(countedOutcome(rules)));
    else this.refuse(`Moss disagrees. Accept his marks${rules.match.history.isFull ? "" : ", or play on"}.`);
  }

  /** Takes back the player's last move. */
  private undo(): void {
    this.rules.undo();
    this.context.sound.play(UNDONE);
  }

  /** Ends the game. */
  private end(outcome: Outcome): void {
    this.outcome = outcome;
  }

  /** Says what the buttons do now. */
  private labelKeys(): void {
    const { context, picker, cursor } = this;
    const { phase, match, isPlayersTurn } = this.rules;
    if (this.isInMenu) context.setKeys("Up", "Choose", "Down", "Back");
    else if (phase === "marking") {
      const mark = cursor >= 0 && match.dead.has(cursor) ? "Alive" : "Dead";
      context.setKeys(picker.isFree ? "Left" : "Previous", mark, picker.isFree ? "Right" : "Next", "Finish");
    } else if (!isPlayersTurn || picker.point < 0) {
      context.setKeys("", "", "", phase === "replaying" || match.isCounting ? "" : "Menu");
    } else if (picker.range === "rows") context.setKeys("Up", this.aim >= 0 ? "Place" : "This row", "Down", "Menu");
    else context.setKeys("Left", "Place", "Right", picker.range === "row" ? "Back" : "Menu");
  }
}
