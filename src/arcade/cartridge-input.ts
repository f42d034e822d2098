import { CALM_TICKS, Input } from "engine/input";
import { clamp } from "engine/maths";
import { Pointer } from "engine/pointer";

/** Makes a class whose objects show the plain fields and the getters of an object like a sample, and can change none. */
function viewClassOf<T extends { mute(): void }>(sample: T): new (real: T) => Pick<T, "mute"> {
  const names = [...Object.keys(sample), ...Object.getOwnPropertyNames(Object.getPrototypeOf(sample))] as (keyof T)[];
  return class View {
    readonly #real: T;

    /** Looks at the real one, which no other code can reach from here. */
    constructor(real: T) {
      this.#real = real;
    }

    /** Makes the current press do nothing more. */
    mute(): void {
      this.#real.mute();
    }

    static {
      for (const name of names) {
        if (typeof sample[name] === "object" || typeof sample[name] === "function") continue;
        Object.defineProperty(View.prototype, name, {
          get(this: View) {
            return this.#real[name];
          },
        });
      }
    }
  };
}

// These are made while the firmware is linked, so they take no memory on the board.
const InputView = viewClassOf(new Input());
const ButtonView = viewClassOf(new Input().left);
const PointerView = viewClassOf(new Pointer());

/** The input as a cartridge sees it. The real one also works the arcade's menus, so a cartridge must not be able to press it. */
export function viewOfInput(input: Input): Input {
  return Object.assign(new InputView(input), {
    left: new ButtonView(input.left),
    shoot: new ButtonView(input.shoot),
    right: new ButtonView(input.right),
    go: new ButtonView(input.go),
    up: new ButtonView(input.up),
    down: new ButtonView(input.down),
    pointer: Object.assign(new PointerView(input.pointer), { isIn: Pointer.prototype.isIn }),
    waitForCalm: (ticks?: number) => input.waitForCalm(ticks === undefined ? ticks : clamp(ticks | 0, 0, CALM_TICKS)),
    ignoreDoublePress: () => input.ignoreDoublePress(),
    ignoreDoubleClick: () => input.ignoreDoubleClick(),
  }) as Input;
}
