import { CATALOGUE } from "catalogue";
import { Handheld } from "sim/headless/handheld";
import { definitionFaults } from "tools/added/check-texts";
import { describe, expect, it } from "vitest";

describe.each(CATALOGUE.map((game) => [game.id, game]))("%s", (id, game) => {
  it("has a definition that fits the arcade's pages", () => {
    const { stage } = new Handheld().arcade.shell;
    expect(id).toMatch(/^[a-z][a-z0-9-]{0,12}$/);
    expect(definitionFaults(stage, game)).toEqual([]);
    expect(game.modes.some((mode) => mode.ranking)).toBe(true);
    if (game.pace === "turns") expect(game.saveBytes).toBeGreaterThan(0);
  });
});
