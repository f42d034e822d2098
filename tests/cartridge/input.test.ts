import { viewOfInput } from "arcade/cartridge-input";
import { Input } from "engine/input";
import { readFolder } from "tools/system/folders";
import { expect, test } from "vitest";

test("the view of the input has all that the widgets and the built-in games use of the real one", () => {
  const input = new Input();
  const view = viewOfInput(input);
  const code = ["src/engine/widgets", "src/games"].flatMap((folder) => [...readFolder(folder).values()]).join("\n");
  const uses = [...code.matchAll(/\b(input|pointer|left|shoot|right|go)\.(\w+)/g)];
  const partOf = (whole, name) => (name === "input" ? whole : whole[name]);
  const real = uses.filter(([, part, member]) => member in partOf(input, part));
  expect(real.length).toBeGreaterThan(100);
  expect(real.filter(([, part, member]) => !(member in partOf(view, part))).map(([use]) => use)).toEqual([]);
});
