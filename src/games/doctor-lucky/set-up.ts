import { Cue, type GameContext, Menu, NOTHING_CHOSEN } from "rifle-range/engine";
import { Chooser } from "./chooser";
import { Effects } from "./effects";
import { MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import { countTurns } from "./news";
import {
  MAX_CAPACITY,
  MAX_PLAYER_NAME_LENGTH,
  MAX_PLAYERS,
  MAX_TURNS,
  nameFault,
  nextSeat,
  type Plan,
  type Seat,
  startingRooms,
} from "./plan";
import type { Player } from "./player";
import { Rules } from "./rules";
import type { World } from "./world";

/** The answers when spelling a name are "Done" and then these. */
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Start, the turn limit and the count of players come before the players in the main list. */
const FIRST_SEAT_ROW = 3;

/** A line of the menu, with what the strip says of it. */
interface Row {
  readonly label: string;
  readonly hint: string;
  readonly detail: string;
  /** The player that it is about. */
  readonly player: Player | null;
  run(): void;
}

/** The set-up: a list beside the map, which shows where everyone will start. */
export class SetUp {
  /** The match that the plan would start. */
  rules!: Rules;
  /** Whether Start has been chosen. */
  isDone = false;
  readonly effects = new Effects(MAX_PLAYERS);
  readonly chooser: Chooser;
  private readonly menu: Menu;
  private rows: Row[] = [];
  /** The player whose own list is open. */
  private seat: Seat | null = null;

  /** Opens the main list, with a plan to change. */
  constructor(
    private readonly context: GameContext,
    private readonly world: World,
    private readonly plan: Plan,
  ) {
    const layout = { x: MAP_WIDTH + 2, y: MAP_TOP + 2, width: SIDE_WIDTH - 4, rows: FIRST_SEAT_ROW + MAX_PLAYERS };
    this.menu = new Menu(context, { ...layout, rowHeight: 15 }, []);
    this.chooser = new Chooser(context, world);
    this.list(null, 0);
  }

  /** Whether the strip shows buttons. */
  get isAsking(): boolean {
    return this.chooser.question !== null;
  }

  /** The row that is highlighted. */
  get row(): Row {
    return this.rows[this.menu.index];
  }

  /** Reads the input. */
  step(): void {
    const { chooser, menu, context } = this;
    this.effects.step();
    if (chooser.question) chooser.step(chooser.question);
    else if (context.input.go.released) {
      context.sound.play(Cue.back);
      if (this.seat) this.closeSeat(this.seat);
      else context.leave();
    } else if (menu.step() !== NOTHING_CHOSEN) this.row.run();
  }

  /** Opens the main list or a player's, for the plan as it now stands. */
  private list(seat: Seat | null = this.seat, index: number = this.menu.index): void {
    this.rules = new Rules(this.world, this.plan);
    this.effects.arrange(this.rules, () => true);
    this.seat = seat;
    this.rows = seat ? this.seatRows(seat) : this.mainRows();
    const labels = this.rows.map((row) => row.label);
    this.menu.setItems(labels, index);
    this.context.input.ignoreDoubleClick();
    this.context.setKeys("Up", "Choose", "Down", "Back");
  }

  /** The main list. */
  private mainRows(): Row[] {
    const { turnLimit, seats } = this.plan;
    const start = (): void => {
      this.isDone = true;
    };
    const about = { player: null, detail: this.world.name };
    return [
      { ...about, label: "Start", hint: "Begin the game", run: start },
      { ...about, label: `Turns: ${turnLimit}`, hint: "Set how soon he escapes", run: () => this.askTurns() },
      { ...about, label: `Players: ${seats.length}`, hint: "Set how many play", run: () => this.askCount() },
      ...seats.map((seat) => ({
        ...this.about(seat),
        label: seat.isRobot ? `${seat.name} (bot)` : seat.name,
        hint: `Change this ${seat.isRobot ? "robot" : "human"} player`,
        run: () => this.list(seat, 0),
      })),
    ];
  }

  /** What all the rows about one player have in common. */
  private about(seat: Seat): Pick<Row, "player" | "detail"> {
    const player = this.rules.players[this.plan.seats.indexOf(seat)];
    return { player, detail: `${seat.name} starts in ${this.world.roomName(seat.room)}.` };
  }

  /** One player's list. */
  private seatRows(seat: Seat): Row[] {
    const swapKind = (): void => {
      seat.isRobot = !seat.isRobot;
      this.list();
    };
    const about = this.about(seat);
    return [
      { ...about, label: seat.isRobot ? "Robot" : "Human", hint: "Swap human and robot", run: swapKind },
      { ...about, label: `Name: ${seat.name}`, hint: "Spell a new name", run: () => this.spell(seat, "", 1) },
      { ...about, label: "Starting room", hint: "Choose where to start", run: () => this.askRoom(seat) },
      {
        ...about,
        label: `Carries: ${seat.capacity}`,
        hint: "Set the size of the bag",
        run: () => this.askCapacity(seat),
      },
      { ...about, label: "Done", hint: "Go back to the list", run: () => this.closeSeat(seat) },
    ];
  }

  /** Goes back from a player's list to its row of the main one. */
  private closeSeat(seat: Seat): void {
    this.list(null, FIRST_SEAT_ROW + this.plan.seats.indexOf(seat));
  }

  /** Asks for a number between two limits. */
  private askNumber(
    prompt: string,
    [low, high]: readonly [number, number],
    current: number,
    describe: (value: number) => string,
    set: (value: number) => void,
    rooms?: number[],
  ): void {
    this.chooser.ask({
      prompt,
      count: high - low + 1,
      first: current - low,
      rooms,
      describe: (answer) => describe(low + answer),
      accept: (answer) => {
        set(low + answer);
        this.list();
      },
      back: () => this.list(),
    });
  }

  /** Asks for the turn limit. */
  private askTurns(): void {
    this.askNumber("He escapes after... (hold to hurry)", [1, MAX_TURNS], this.plan.turnLimit, countTurns, (turns) => {
      this.plan.turnLimit = turns;
    });
  }

  /** Asks how many play, and adds robots or drops the last players. */
  private askCount(): void {
    const seats = this.plan.seats;
    this.askNumber("How many players?", [1, MAX_PLAYERS], seats.length, String, (count) => {
      const rooms = startingRooms(this.world);
      while (seats.length < count) seats.push(nextSeat(seats, rooms));
      seats.length = count;
    });
  }

  /** Asks where a player starts. */
  private askRoom(seat: Seat): void {
    const world = this.world;
    const describe = (room: number): string => world.roomName(room);
    const set = (room: number): void => {
      seat.room = room;
    };
    this.askNumber(`Where does ${seat.name} start?`, [0, world.roomCount - 1], seat.room, describe, set, world.rooms());
  }

  /** Asks how much a player can carry. */
  private askCapacity(seat: Seat): void {
    this.askNumber("How many items fit in the bag?", [0, MAX_CAPACITY], seat.capacity, String, (capacity) => {
      seat.capacity = capacity;
    });
  }

  /** Asks for a name's next letter. GO rubs one out, and with none left keeps the old name. */
  private spell(seat: Seat, name: string, first: number, complaint: string | null = null): void {
    const isFull = name.length === MAX_PLAYER_NAME_LENGTH;
    const letterOf = (answer: number): string => (name ? LETTERS[answer - 1] : LETTERS[answer - 1].toUpperCase());
    const finish = (): void => {
      const others = this.plan.seats.filter((other) => other !== seat);
      const fault = nameFault(others, name);
      if (fault !== null) this.spell(seat, name, 0, fault);
      else {
        seat.name = name;
        this.list();
      }
    };
    const question = {
      prompt: `Name: ${name}${isFull ? "" : "_"}`,
      count: isFull ? 1 : LETTERS.length + 1,
      first: isFull ? 0 : first,
      backLabel: name ? "Rub out" : "Back",
      describe: (answer: number) => (answer === 0 ? "Done" : `Add "${letterOf(answer)}"   (Done is before A)`),
      accept: (answer: number) => (answer === 0 ? finish() : this.spell(seat, name + letterOf(answer), answer)),
      back: () => (name ? this.spell(seat, name.slice(0, -1), first) : this.list()),
    };
    this.chooser.ask(question, complaint);
  }
}
