import { randomInt } from "node:crypto";
import { Random } from "engine/random";
import { type CompiledWorld, namesOf } from "games/doctor-lucky/compiler/compile";
import { MAX_TURNS } from "games/doctor-lucky/plan";
import { Rules } from "games/doctor-lucky/rules";
import { World } from "games/doctor-lucky/world";
import { UserError } from "tools/system/user-error";
import { ask, EndOfInput, type Terminal, wholeNumber } from "./dialogue";
import { loadWorld, MANSION_PATH } from "./load-world";
import { playMatch, Quit } from "./play";
import { askPlan } from "./set-up";
import { textMap } from "./text-map";

const MAX_SEED = 2 ** 31 - 1;

/** The command's options, as they were typed. */
export interface LuckyOptions {
  readonly world?: string;
  readonly turns?: string;
  readonly seed?: string;
}

/** A world with its names as the file has them. A terminal needs no stand-ins. */
class FullyNamedWorld extends World {
  private readonly names: readonly string[];

  /** Takes the rules from the compiled bytes, and the names from their source. */
  constructor({ bytes, source }: CompiledWorld) {
    super(bytes);
    this.names = namesOf(source);
  }

  /** A name, by its place in the table of names. */
  protected override nameAt(index: number): string {
    return this.names[index];
  }
}

/** Reads an option. A person is told what is wrong and asked again, and may press Enter for the default. */
async function readOption<T>(
  terminal: Terminal,
  given: string | undefined,
  prompt: string,
  read: (entry: string) => T,
): Promise<T | undefined> {
  try {
    return given === undefined ? undefined : read(given);
  } catch (error) {
    if (!(error instanceof UserError && terminal.isInteractive)) throw error;
    terminal.print(error.message);
    return ask(terminal, `${prompt} (Enter for the default):`, (entry) => (entry === "" ? undefined : read(entry)));
  }
}

/** Sets a game up and plays it in a terminal, until it ends or the input does. */
export async function runLucky(terminal: Terminal, options: LuckyOptions): Promise<void> {
  const readTurns = (entry: string): number => wholeNumber(entry, "--turns", 1, MAX_TURNS);
  const readSeed = (entry: string): number => wholeNumber(entry, "--seed", -MAX_SEED - 1, MAX_SEED);
  try {
    const compiled = (await readOption(terminal, options.world, "World file", loadWorld)) ?? loadWorld(MANSION_PATH);
    const turns = await readOption(terminal, options.turns, "Turn limit", readTurns);
    const seed = (await readOption(terminal, options.seed, "Seed", readSeed)) ?? randomInt(MAX_SEED);
    const world = new FullyNamedWorld(compiled);
    const map = textMap(compiled.source, new World(compiled.bytes));
    for (const warning of compiled.warnings) terminal.print(`Warning: ${warning}`);
    terminal.print(`${world.name} (seed ${seed})\n${map}\nKill ${world.doctorName} while nobody is looking.`);
    await playMatch(terminal, new Rules(world, await askPlan(terminal, world, turns)), new Random(seed), map);
  } catch (error) {
    if (!(error instanceof EndOfInput || error instanceof Quit)) throw error;
    terminal.print(error instanceof Quit ? "Goodbye." : "The input has ended, so the game stops here.");
  }
}
