import { BACK_CUE, CHOOSE_CUE, MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { Menu, NOTHING_CHOSEN } from "engine/widgets/menu";
import { BoardView } from "./board-view";
import { Contest, type ContestListener } from "./contest";
import { Picker } from "./picker";
import { BLACK, NO_POINT, opponentOf, PASS, pointAt, rowOf, SIZE, type Side, WHITE } from "./point";
import { DAMAGED_SAVE, readSave } from "./save";
import { MENU_LAYOUT, SideView } from "./side-view";
import { ATARI, CAPTURED, COUNT_BEGINS, MARKED, PASSED, PLACED, STONES_LOST, UNDONE } from "./sounds";
import { countedOutcome, describePhase, describeRefusal, resignedOutcome } from "./words";

/** What the menu can offer. */
type Command = "Pass" | "Undo" | "Resign" | "Keep playing" | "Yes, resign" | "Accept score" | "Play on";

/** A game of Go: it joins the buttons and the pointer, the contest, the views and the sounds. */
export class GoGame implements Game, ContestListener {
  outcome: Outcome | undefined = undefined;
  readonly contest: Contest;
  readonly picker = new Picker();
  /** What the menu offers. It is empty while the menu is closed. */
  commands: readonly Command[] = [];
  /** The point under the pointer, and whether a press that began on the board is still held. */
  private aim = NO_POINT;
  private isAiming = false;
  /** What is said in place of the usual message, until the next thing happens. */
  private warning = "";
  private isPositionStale = false;
  private isCursorStale = true;
  private readonly sideView: SideView;
  private readonly boardView: BoardView;
  private readonly menu: Menu;

  /** Starts a game, or starts to replay a saved one. */
  constructor(private readonly context: GameContext) {
    const { stage, mode, saved, random } = context;
    const computerSide = mode === "black" ? WHITE : mode === "white" ? BLACK : null;
    this.contest = new Contest(computerSide, random, this, saved ? readSave(saved) : null);
    this.sideView = new SideView(stage, this.contest);
    this.boardView = new BoardView(stage, this.contest);
    this.menu = new Menu(context, MENU_LAYOUT, this.commands);
  }

  /** The whole points of the player who faces the computer, or of Black. */
  get score(): number {
    const { match, computerSide } = this.contest;
    return match.measure().halvesOf(opponentOf(computerSide ?? WHITE)) >> 1;
  }

  /** Changes with every move and mark. */
  get revision(): number {
    return this.contest.revision;
  }

  /** The game so far. */
  save(): Uint8Array | undefined {
    return this.contest.save();
  }

  /** Plays one tick. The computer waits while the menu is open, so that what the menu offers stays true. */
  step(): void {
    if (this.context.input.isActive) {
      if (this.commands.length > 0) this.followMenu();
      else this.followInput();
    }
    if (this.commands.length === 0 || this.contest.phase !== "thinking") this.contest.step();
    if (this.boardView.step()) this.isPositionStale = true;
    this.sideView.step();
  }

  /** Shows whatever has changed. */
  draw(): void {
    if (!this.isPositionStale && !this.isCursorStale) return;
    const { contest, picker, aim, warning } = this;
    const isMenuOpen = this.commands.length > 0;
    const isChoosing = contest.phase === "choosing";
    const isMarking = contest.phase === "marking";
    const cursor = isMenuOpen || !(isChoosing || isMarking) ? NO_POINT : aim >= 0 ? aim : picker.point;
    if (this.isPositionStale || isMarking) {
      contest.match.measure();
      this.isPositionStale = !this.boardView.drawStones(cursor);
      this.sideView.draw(isMenuOpen);
    }
    this.boardView.drawCursor(cursor, isChoosing, aim >= 0 || picker.range !== "rows");
    if (contest.phase !== "looking") {
      this.sideView.say(warning || describePhase(contest), warning !== "");
      this.labelKeys();
    }
    this.isCursorStale = false;
  }

  /** Answers a move by either side. */
  onMove(move: number, side: Side): void {
    const { match, computerSide } = this.contest;
    const sound = this.context.sound;
    if (move === PASS) {
      sound.play(PASSED);
      return;
    }
    this.boardView.showMove(move, opponentOf(side));
    if (match.board.captured.first() < 0) sound.play(PLACED[side]);
    else {
      sound.play(side === computerSide ? STONES_LOST : CAPTURED);
      this.sideView.showCapture(side);
    }
  }

  /** Follows the contest into its next phase. */
  onPhase(): void {
    const { phase, match, outlook } = this.contest;
    const { board, history } = match;
    this.isPositionStale = true;
    this.isAiming = false;
    this.aim = NO_POINT;
    this.warning = "";
    if (phase === "choosing") {
      this.picker.offer(outlook.legal, history.lastStone, "rows");
      if (outlook.inAtari.meets(board.stones[match.turn]) && board.captured.first() < 0) this.context.sound.play(ATARI);
    } else if (phase === "marking") {
      this.picker.offer(outlook.heads, history.lastStone, "all");
      this.context.sound.play(COUNT_BEGINS);
    }
  }

  /** Gives up on a save that cannot be replayed. */
  onBadSave(): void {
    this.context.leave(DAMAGED_SAVE);
  }

  /** Reads the buttons and the pointer while the menu is closed. */
  private followInput(): void {
    const { input, sound } = this.context;
    const { contest, picker } = this;
    if (contest.phase === "replaying") return;
    const isOnPoint = contest.phase === "choosing" && picker.range === "row";
    // On release, because holding GO pauses.
    if (input.go.released) {
      if (isOnPoint) picker.range = "rows";
      else this.openMenu(this.listCommands());
      sound.play(isOnPoint ? BACK_CUE : CHOOSE_CUE);
      this.noteButton();
    } else if (contest.phase === "choosing" || contest.phase === "marking") {
      if (input.left.repeated || input.right.repeated) {
        picker.move(input.left.repeated ? -1 : 1);
        sound.play(MOVE_CUE);
        this.noteButton();
      } else if (input.shoot.pressed) this.shoot();
      else this.followPointer();
    }
  }

  /** Picks the row, or acts on the point that the cursor shows. */
  private shoot(): void {
    const { picker, aim } = this;
    this.noteButton();
    if (aim >= 0) this.actOn(aim);
    else if (picker.point < 0) this.context.sound.play(REFUSE_CUE);
    else if (picker.range !== "rows") this.actOn(picker.point);
    else {
      picker.range = "row";
      this.context.sound.play(CHOOSE_CUE);
      this.explainBarredIn(rowOf(picker.point));
    }
  }

  /** Hands the cursor back to the buttons. */
  private noteButton(): void {
    this.aim = NO_POINT;
    this.isAiming = false;
    this.warning = "";
    this.isCursorStale = true;
  }

  /** The buttons skip illegal points, so it says unasked what is wrong with the first in a row. */
  private explainBarredIn(row: number): void {
    const { match, outlook } = this.contest;
    for (let point = pointAt(0, row); point < pointAt(SIZE, row) && !this.warning; point++) {
      const refusal = outlook.barred.has(point) && match.refusalOf(point);
      if (refusal) this.warning = describeRefusal(point, refusal);
    }
  }

  /** Aims with the pointer. It acts on release, so that a finger can slide to the right point, or off the board. */
  private followPointer(): void {
    const pointer = this.context.input.pointer;
    if (!pointer.moved && !pointer.pressed && !pointer.released) return;
    const point = this.boardView.pointUnder(pointer.x, pointer.y);
    if (point !== this.aim) this.isCursorStale = true;
    this.aim = point;
    if (pointer.pressed) this.isAiming = point >= 0;
    if (pointer.released && this.isAiming && point >= 0) this.actOn(point);
  }

  /** Plays on a point, or marks the chain on it. */
  private actOn(point: number): void {
    const { contest, context } = this;
    this.isPositionStale = true;
    if (contest.phase === "choosing") {
      const refusal = contest.play(point);
      if (refusal) this.refuse(describeRefusal(point, refusal));
    } else if (contest.match.board.empty.has(point)) this.refuse("Choose a group of stones to mark.");
    else {
      contest.toggleDead(point);
      context.sound.play(MARKED);
      this.warning = "";
    }
  }

  /** Says why something cannot be done. */
  private refuse(reason: string): void {
    this.warning = reason;
    this.context.sound.play(REFUSE_CUE);
  }

  /** What the menu offers now. */
  private listCommands(): Command[] {
    const { phase, match, canUndo, computerSide } = this.contest;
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
    this.isPositionStale = true;
  }

  /** Works the menu. GO closes it, and so does a press anywhere else. */
  private followMenu(): void {
    const { input, sound } = this.context;
    const index = this.menu.step();
    if (index === NOTHING_CHOSEN && !input.go.released && !input.pointer.pressed) return;
    const command = this.commands[index];
    this.openMenu([]);
    if (index === NOTHING_CHOSEN) sound.play(BACK_CUE);
    else this.obey(command);
  }

  /** Carries out a command of the menu. */
  private obey(command: Command): void {
    const contest = this.contest;
    if (command === "Pass") contest.play(PASS);
    else if (command === "Play on") contest.playOn();
    else if (command === "Resign") this.openMenu(["Keep playing", "Yes, resign"]);
    else if (command === "Yes, resign") this.outcome = resignedOutcome(contest);
    else if (command === "Undo") {
      contest.undo();
      this.context.sound.play(UNDONE);
    } else if (command === "Accept score") {
      if (contest.agree()) this.outcome = countedOutcome(contest);
      else this.refuse(`Moss disagrees. Accept his marks${contest.match.history.isFull ? "" : ", or play on"}.`);
    }
  }

  /** Says what the buttons do now. */
  private labelKeys(): void {
    const { context, picker, aim } = this;
    const { phase, match } = this.contest;
    const cursor = aim >= 0 ? aim : picker.point;
    if (this.commands.length > 0) context.setKeys("Up", "Choose", "Down", "Back");
    else if (phase === "marking") {
      context.setKeys("Previous", cursor >= 0 && match.dead.has(cursor) ? "Alive" : "Dead", "Next", "Finish");
    } else if (phase !== "choosing" || picker.point < 0) {
      context.setKeys("", "", "", phase === "thinking" || phase === "choosing" ? "Menu" : "");
    } else if (picker.range === "row") context.setKeys("Left", "Place", "Right", "Back");
    else context.setKeys("Up", aim >= 0 ? "Place" : "This row", "Down", "Menu");
  }
}
