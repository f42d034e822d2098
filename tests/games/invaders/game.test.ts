import { NO_TILE } from "engine/surface";
import { ART } from "games/invaders/art";
import { CANNON_MAX_X, CANNON_MIN_X, HULL_TOP } from "games/invaders/cannon";
import { CLEARED_TICKS, DEFEATED_TICKS, WRECKED_TICKS } from "games/invaders/rules";
import { SAUCER_BOTTOM, SAUCER_PRIZES } from "games/invaders/saucer";
import { CELLS_ACROSS, CRATERS, SHIELD_HEIGHT, SHIELD_TOP, SHIELD_WIDTH, WHOLE_SHIELD } from "games/invaders/shield";
import * as sounds from "games/invaders/sounds";
import { describe, expect, it, vi } from "vitest";
import { aliensOf, keepOnly, placeShotUnder, startAt } from "./setup";

/** A game whose fleet has just arrived, with ways to make things happen in it. */
function arrived(wave = 1, options = {}) {
  const started = startAt(wave, options);
  const { handheld, field } = started;
  handheld.run(55);
  const shootAlien = (row) => {
    keepOnly(field.fleet, (alien) => alien.row <= row);
    placeShotUnder(
      field,
      aliensOf(field.fleet).find((alien) => alien.row === row),
    );
    handheld.run(1);
  };
  return {
    ...started,
    shootAlien,
    shootLastAlien: () => {
      keepOnly(field.fleet, ({ row, column }) => row + column === 0);
      shootAlien(0);
    },
    shootSaucer: () => {
      field.saucer.launch(1);
      field.saucer.x = 20;
      field.shot.launch(20);
      field.shot.y = SAUCER_BOTTOM;
      handheld.run(1);
    },
    bombCannon: () => {
      field.bombs[0].drop(field.cannon.x, HULL_TOP, 256);
      handheld.run(1);
    },
  };
}

describe("scoring", () => {
  it.each([...[30, 20, 20, 10, 10].entries()])("gives row %i's aliens %i points", (row, points) => {
    const { game, shootAlien } = arrived();
    shootAlien(row);
    expect(game.score).toBe(points);
  });

  it("gives one of the prizes for the saucer", () => {
    const scores = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const { game, shootSaucer } = arrived(1, { seed });
      shootSaucer();
      scores.add(game.score);
    }
    expect(scores).toEqual(new Set(SAUCER_PRIZES));
  });

  it("gives one extra life, at 1,500", () => {
    const { rules, shootAlien } = arrived();
    const livesAfter = (score) => {
      rules.score = score;
      shootAlien(4);
      return rules.lives;
    };
    expect([1480, 1490, 1500, 2990].map(livesAfter)).toEqual([3, 4, 4, 4]);
  });

  it("gives the extra life when the saucer jumps the score past 1,500", () => {
    const { rules, shootSaucer } = arrived();
    rules.score = 1490;
    shootSaucer();
    expect(rules.lives).toBe(4);
  });
});

describe("the course of a game", () => {
  it("stops the fleet and clears the air while a lost cannon is replaced", () => {
    const { handheld, field, rules, bombCannon } = arrived();
    field.bombs[1].drop(20, 120, 256);
    field.bombs[2].drop(field.cannon.x, HULL_TOP, 256);
    bombCannon();
    const aliens = aliensOf(field.fleet);
    handheld.set("LEFT", true).set("SHOOT", true).run(WRECKED_TICKS);
    expect(rules).toMatchObject({ lives: 2, shots: 0, phase: "fighting" });
    expect(field.cannon.x).toBe(160);
    expect(field.bombs.some((bomb) => bomb.isFalling)).toBe(false);
    expect(aliensOf(field.fleet)).toEqual(aliens);
  });

  it("ends with the third cannon, and ranks the score", () => {
    const { handheld, game, shootAlien, bombCannon } = arrived();
    shootAlien(0);
    for (let lost = 0; lost < 3; lost++) {
      handheld.run(WRECKED_TICKS);
      expect(game.rules.phase).toBe("fighting");
      bombCannon();
    }
    expect(handheld.run(DEFEATED_TICKS + 1).screen).toBe("initials");
    expect(game.outcome).toMatchObject({ headline: "Out of cannons", won: false, rankedScore: 30 });
  });

  it("ends with a landing, whatever lives are left", () => {
    const { handheld, game, field, rules } = arrived();
    field.fleet.moved.y += 96;
    expect(rules.lives).toBe(3);
    expect(handheld.run(2 + DEFEATED_TICKS).screen).toBe("game-over");
    expect(game.outcome.headline).toBe("They have landed");
    expect(game.outcome.details).toContain("Accuracy: 0% (0 of 0)");
  });

  const loseLastCannon = ({ rules, bombCannon }) => {
    rules.lives = 1;
    bombCannon();
  };
  const letLand = ({ handheld, field, rules }) => {
    field.fleet.moved.y = field.fleet.waiting.y = SHIELD_TOP;
    handheld.runUntil(() => rules.hasLanded);
  };

  it.each([
    ["the last cannon is lost", loseLastCannon],
    ["an alien lands", letLand],
    ["any cannon is lost", ({ bombCannon }) => bombCannon()],
    ["a wave is cleared", ({ shootLastAlien }) => shootLastAlien()],
  ])("stores the score on the tick that %s", (_, act) => {
    const fight = arrived();
    fight.shootAlien(4);
    act(fight);
    expect(fight.game.score).toBeGreaterThan(0);
    expect(fight.handheld.cutPower().arcade.shell.scores.best.invaders).toBe(fight.game.score);
  });

  it("is deaf to the buttons once it is lost", () => {
    const fight = arrived();
    loseLastCannon(fight);
    fight.handheld.tap("GO", "LEFT", "SHOOT");
    expect([fight.game.gunner.isAutomatic, fight.field.cannon.x, fight.rules.shots]).toEqual([false, 160, 0]);
    expect(fight.handheld.arcade.shell.keys.labels).toEqual(["", "", "", ""]);
  });

  it("follows the last alien with a break and a lower wave, and keeps the score and lives", () => {
    const { handheld, game, field, rules, shootLastAlien } = arrived();
    field.bombs[0].drop(field.cannon.x, HULL_TOP, 256);
    shootLastAlien();
    expect(game.record).toBe(1);
    handheld.set("SHOOT", true).run(CLEARED_TICKS);
    expect(rules).toMatchObject({ wave: 2, score: 30, lives: 3, shots: 0, phase: "fighting" });
    expect([field.fleet.count, field.fleet.moved.y, game.record]).toEqual([55, 36, 1]);
  });

  it.each([
    [3, false],
    [4, true],
  ])("on wave %i counts as a victory: %s", (wave, won) => {
    const { handheld, game, rules, bombCannon } = arrived(wave);
    rules.lives = 1;
    bombCannon();
    handheld.run(DEFEATED_TICKS);
    expect(game.outcome.won).toBe(won);
  });
});

describe("the controls", () => {
  it("roll the cannon as far as each edge, and not at all with both held", () => {
    const { handheld, field } = startAt();
    handheld.hold("LEFT", 80);
    expect(field.cannon.x).toBe(CANNON_MIN_X);
    handheld.hold("RIGHT", 155);
    expect(field.cannon.x).toBe(CANNON_MAX_X);
    handheld.set("RIGHT", true).hold("LEFT", 5);
    expect(field.cannon.x).toBe(CANNON_MAX_X);
  });

  it("allow one shot at a time", () => {
    const { handheld, field, rules } = arrived();
    handheld.tap("SHOOT", "RIGHT", "SHOOT", "SHOOT");
    expect([rules.shots, field.shot.x]).toEqual([1, 160]);
    handheld.runUntil(() => !field.shot.isFlying).tap("SHOOT");
    expect([rules.shots, field.shot.x]).toEqual([2, 162]);
  });

  it("keep firing while SHOOT is held, even on the move", () => {
    const { handheld, field, rules } = arrived();
    handheld.set("SHOOT", true).hold("LEFT", 50);
    expect(rules.shots).toBeGreaterThan(1);
    expect(field.cannon.x).toBe(60);
  });

  it("switch automatic fire with GO, which spares the shields", () => {
    const { handheld, field, rules } = startAt();
    const label = () => handheld.arcade.shell.keys.labels[3];
    expect(label()).toBe("Auto");
    handheld.tap("GO").hold("LEFT", 80);
    expect(label()).toBe("Manual");
    expect(rules.shots).toBeGreaterThan(1);
    for (const { cells } of field.shields) expect(cells).toEqual(WHOLE_SHIELD);
    handheld.tap("GO");
    const shots = rules.shots;
    handheld.run(60);
    expect(rules.shots).toBe(shots);
  });

  it("pause without switching automatic fire", () => {
    const { handheld, game } = startAt();
    expect(handheld.pause().tap("SHOOT").run(2).screen).toBe("play");
    expect([game.gunner.isAutomatic, game.rules.shots]).toEqual([false, 0]);
  });

  it("roll to a touch on the ground at the buttons' speed, and hold fire", () => {
    const { handheld, field, rules } = arrived();
    handheld.click(100, 200);
    expect(field.cannon.x).toBe(156);
    handheld.run(40);
    expect([field.cannon.x, rules.shots]).toEqual([100, 0]);
  });

  it("fire once from under a touch on the sky, even if the last shot was still flying", () => {
    const { handheld, field, rules } = arrived();
    handheld.tap("SHOOT").click(170, 60).run(60);
    expect([rules.shots, field.shot.x]).toEqual([2, 170]);
    handheld.point("down", 170, 60).run(8).point("up", 170, 60).run(50);
    expect(rules.shots).toBe(3);
  });

  it("follow a drag over the keys and out of the picture", () => {
    const { handheld, field, rules } = startAt();
    handheld.point("down", 160, 200).run(1).point("move", 120, 235).run(25);
    expect(field.cannon.x).toBe(120);
    handheld.point("move", -40, 300).run(60);
    expect([field.cannon.x, rules.shots]).toEqual([CANNON_MIN_X, 0]);
  });

  it("let a button overrule a touch", () => {
    const { handheld, field, rules } = arrived();
    handheld.click(20, 60).tap("RIGHT").run(60);
    expect([field.cannon.x, rules.shots]).toEqual([158, 0]);
  });
});

describe("the sounds", () => {
  it("answer every kind of hit", () => {
    const heardAfter = (act) => {
      const fight = arrived();
      const play = vi.spyOn(fight.handheld.arcade.shell.sound, "play");
      act(fight);
      return play.mock.lastCall[0];
    };
    expect(heardAfter(({ handheld }) => handheld.tap("SHOOT"))).toBe(sounds.SHOT);
    expect(heardAfter(({ handheld }) => handheld.hold("LEFT", 18).hold("SHOOT", 1).run(3))).toBe(sounds.SHIELD_HIT);
    expect(heardAfter(({ shootAlien }) => shootAlien(2))).toBe(sounds.ALIEN_HITS[2]);
    expect(heardAfter(({ shootLastAlien }) => shootLastAlien())).toBe(sounds.WAVE_CLEARED);
    expect(heardAfter(({ bombCannon }) => bombCannon())).toBe(sounds.CANNON_HIT);
    const shootSaucerAndFire = ({ handheld, shootSaucer }) => {
      shootSaucer();
      handheld.tap("SHOOT");
    };
    expect(heardAfter(shootSaucerAndFire)).toBe(sounds.SAUCER_HIT);
  });

  it("beat faster as the fleet thins", () => {
    const beatsWith = (rows) => {
      const { handheld, field } = arrived();
      const setMusic = vi.spyOn(handheld.arcade.shell.sound, "setMusic");
      keepOnly(field.fleet, ({ row }) => row < rows);
      handheld.run(110);
      return setMusic.mock.calls.length;
    };
    expect([5, 2, 1].map(beatsWith)).toEqual([2, 5, 10]);
  });
});

describe("the screen", () => {
  it("has two different pictures for each row of aliens", () => {
    expect(ART.aliens.map(([first, second]) => first.index !== second.index)).toEqual(Array(5).fill(true));
  });

  it("shows the score, the wave and the lives as they change", () => {
    const { handheld, shootLastAlien, bombCannon } = arrived(1, { blind: false });
    const bar = () =>
      [0, 1, 2].map((part) =>
        handheld.display.pixels
          .subarray(6 * 320 + part * 107)
          .slice(0, 106)
          .join(),
      );
    const changedBy = (act) => {
      const before = bar();
      act();
      return bar().map((part, index) => part !== before[index]);
    };
    expect(changedBy(shootLastAlien)).toEqual([true, false, false]);
    expect(changedBy(() => handheld.run(CLEARED_TICKS))).toEqual([false, true, false]);
    expect(changedBy(bombCannon)).toEqual([false, false, true]);
  });

  it("shows exactly the cells that a worn shield has left", () => {
    const { handheld, field } = arrived(1, { blind: false });
    const shield = field.shields[1];
    const pixels = () =>
      Array.from({ length: SHIELD_WIDTH * SHIELD_HEIGHT }, (_, at) => {
        const [x, y] = [at % SHIELD_WIDTH, Math.floor(at / SHIELD_WIDTH)];
        const isLeft = shield.cells[(y >> 1) * CELLS_ACROSS + (x >> 1)] !== NO_TILE;
        return { isLeft, colour: handheld.display.pixels[(SHIELD_TOP + y) * 320 + shield.x + x] };
      });
    const whole = pixels();
    for (const [index, crater] of CRATERS.entries()) shield.blast(shield.x + 3 + 9 * index, SHIELD_TOP + 8, crater);
    handheld.run(1);
    const worn = pixels();
    shield.erase(shield.x, SHIELD_TOP, shield.x + SHIELD_WIDTH, SHIELD_TOP + SHIELD_HEIGHT);
    handheld.run(1);
    const gone = pixels();
    expect(new Set([whole, worn, gone].map((look) => look.map(({ colour }) => colour).join())).size).toBe(3);
    expect(worn.map(({ colour }) => colour)).toEqual(worn.map(({ isLeft }, at) => (isLeft ? whole : gone)[at].colour));
  });
});
