import { BACK_CUE, CHOOSE_CUE, MOVE_CUE, REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { Watch } from "engine/watch";
import { Menu, NOTHING_CHOSEN } from "engine/widgets/menu";
import { DAMAGED_SAVE } from "engine/widgets/save-format";
import { BoardView } from "./board-view";
import { Contest, type ContestListener } from "./contest";
import { Picker } from "./picker";
import { BLACK, NO_POINT, opponentOf, PASS, pointAt, rowOf, SIZE, type Side, WHITE } from "./point";
import { readSave } from "./save";
import { MENU_LAYOUT, SideView } from "./side-view";
import { ATARI, CAPTURED, COUNT_BEGINS, MARKED, PASSED, PLACED, STONES_LOST, UNDONE } from "./sounds";
import {
  acceptQuestion,
  countedOutcome,
  describeRefusal,
  resignedOutcome,
  resignQuestion,
  UNDO_QUESTION,
} from "./words";

/** What the menu can offer. */
type Command = "Pass" | "Undo" | "Resign" | "Accept score" | "Play on";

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
  private readonly measured = new Watch();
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

  get progress(): string {
    const { match } = this.contest;
    return match.isCounting ? "Counting" : `Move ${match.history.length + 1}`;
  }

  get isInMenu(): boolean {
    return this.commands.length > 0;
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
    return this.contest.save();
  }

  /** Plays one tick. The computer waits while the menu is open, so that what the menu offers stays true. */
  step(): void {
    if (this.context.input.isActive) {
      if (this.isInMenu) this.followMenu();
      else this.followInput();
    }
    if (!this.isInMenu || this.contest.phase !== "thinking") this.contest.step();
    this.boardView.step();
    this.sideView.step();
  }

  /** Shows the board, all that is round it, and what the buttons do. */
  draw(): void {
    const { contest, picker, isInMenu } = this;
    const { phase } = contest;
    if (this.measured.hasChanged(contest.positionId)) contest.match.measure();
    const hasCursor = !isInMenu && (phase === "choosing" || phase === "marking");
    const showsPoint = this.aim >= 0 || picker.range !== "rows";
    this.boardView.draw(hasCursor ? this.cursor : NO_POINT, picker.range !== "all", showsPoint);
    this.sideView.draw(isInMenu, this.warning);
    this.labelKeys();
  }

  /** Answers a move by either side. */
  onMove(move: number, side: Side): void {
    const { match, computerSide } = this.contest;
    const sound = this.context.sound;
    if (move === PASS) {
      sound.play(PASSED);
      return;
    }
    const captures = match.board.captured.first() >= 0;
    this.boardView.animateMove(move, captures);
    if (!captures) sound.play(PLACED[side]);
    else {
      sound.play(side === computerSide ? STONES_LOST : CAPTURED);
      this.sideView.reactToCapture(side);
    }
  }

  /** Follows the contest into its next phase. */
  onPhase(): void {
    const { phase, match, outlook } = this.contest;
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
      this.dropAim();
    } else if (contest.phase === "choosing" || contest.phase === "marking") {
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
    sound.play(MOVE_CUE);
    this.dropAim();
  }

  /** Picks the row, or acts on the point that the cursor shows. */
  private shoot(): void {
    const { picker, aim } = this;
    this.dropAim();
    if (aim >= 0) this.actOn(aim);
    else if (picker.point < 0) this.context.sound.play(REFUSE_CUE);
    else if (picker.range !== "rows") this.actOn(picker.point);
    else {
      picker.range = "row";
      this.context.sound.play(CHOOSE_CUE);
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
    this.aim = point;
    if (pointer.pressed) this.isAiming = point >= 0;
    if (pointer.released && this.isAiming && point >= 0) this.actOn(point);
  }

  /** Plays on a point, or marks the chain on it. */
  private actOn(point: number): void {
    const { contest, context } = this;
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

  /** Carries out a command of the menu, after asking about any that cannot be taken back. */
  private obey(command: Command): void {
    const { contest, context } = this;
    if (command === "Pass") contest.play(PASS);
    else if (command === "Play on") contest.playOn();
    else if (command === "Resign") context.confirm(resignQuestion(contest), () => this.end(resignedOutcome(contest)));
    else if (command === "Undo") {
      if (contest.isRanked) context.confirm(UNDO_QUESTION, () => this.undo());
      else this.undo();
    } else if (contest.agree()) context.confirm(acceptQuestion(contest), () => this.end(countedOutcome(contest)));
    else this.refuse(`Moss disagrees. Accept his marks${contest.match.history.isFull ? "" : ", or play on"}.`);
  }

  /** Takes back the player's last move. */
  private undo(): void {
    this.contest.undo();
    this.context.sound.play(UNDONE);
  }

  /** Ends the game. */
  private end(outcome: Outcome): void {
    this.outcome = outcome;
  }

  /** Says what the buttons do now. */
  private labelKeys(): void {
    const { context, picker, cursor } = this;
    const { phase, match, isPlayersTurn } = this.contest;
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
