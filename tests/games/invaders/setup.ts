import { COLUMNS, ROWS } from "games/invaders/formation";
import { InvadersGame } from "games/invaders/game";
import { waveNumbered } from "games/invaders/waves";
import { Handheld } from "sim/headless/handheld";

/** A game at the very start of a wave. */
export function startAt(wave = 1, options = {}) {
  const handheld = new Handheld({ game: "invaders", blind: true, ...options });
  const game = handheld.gameAs(InvadersGame);
  game.rules.wave = wave;
  game.rules.field.startWave(waveNumbered(wave));
  return { handheld, game, rules: game.rules, field: game.rules.field };
}

/** Every living alien, found by looking at each place. */
export function aliensOf(fleet) {
  const aliens = [];
  for (const formation of [fleet.moved, fleet.waiting]) {
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        if (formation.rows[row] & (1 << column)) aliens.push({ ...formation.at(row, column) });
      }
    }
  }
  return aliens;
}

/** Removes every alien but those that pass a test. */
export function keepOnly(fleet, isKept) {
  for (const alien of aliensOf(fleet)) {
    if (isKept(alien)) continue;
    const hasMoved = fleet.moved.rows[alien.row] & (1 << alien.column);
    (hasMoved ? fleet.moved : fleet.waiting).remove(alien.row, alien.column);
  }
}

/** Puts the shot just under the middle of an alien. */
export function placeShotUnder({ shot }, alien) {
  shot.launch(alien.x + 8);
  shot.y = alien.y + 12;
}
