export const ROWS = 5;
export const COLUMNS = 11;

/** Every alien's size, and the distance from one to the next, in pixels. */
export const ALIEN_WIDTH = 16;
export const ALIEN_HEIGHT = 12;
export const COLUMN_PITCH = 22;
export const ROW_PITCH = 15;

/** The size of a full formation, in pixels. */
export const FORMATION_WIDTH = (COLUMNS - 1) * COLUMN_PITCH + ALIEN_WIDTH;
export const FORMATION_HEIGHT = (ROWS - 1) * ROW_PITCH + ALIEN_HEIGHT;

/** The bits of a row with nobody missing. */
export const FULL_ROW = (1 << COLUMNS) - 1;

/** Where one alien stands: its place in the formation, and its top left corner in pixels. */
export class Alien {
  x = 0;
  y = 0;
  row = 0;
  column = 0;
}

/** A grid of aliens that stand in step. They are bits, so one is found by arithmetic and never by a search. */
export class Formation {
  /** The top left corner of the grid, in pixels, whether or not anyone stands there. */
  x = 0;
  y = 0;
  count = 0;
  /** From the top row down: one bit for each column that holds an alien, the lowest bit on the left. */
  readonly rows: number[] = new Array<number>(ROWS).fill(0);
  /** Which of their two pictures its aliens show. */
  pose = 0;
  private readonly found = new Alien();

  /** Fills or empties every place. */
  reset(x: number, y: number, isFull: boolean): void {
    this.x = x;
    this.y = y;
    this.rows.fill(isFull ? FULL_ROW : 0);
    this.count = isFull ? ROWS * COLUMNS : 0;
  }

  /** Describes a place. The answer is reused, so it is good only until the next question. */
  at(row: number, column: number): Alien {
    const alien = this.found;
    alien.x = this.x + column * COLUMN_PITCH;
    alien.y = this.y + row * ROW_PITCH;
    alien.row = row;
    alien.column = column;
    return alien;
  }

  /** Takes away the alien in a place. */
  remove(row: number, column: number): void {
    this.rows[row] &= ~(1 << column);
    this.count--;
  }

  /** Removes and returns the lowest alien that touches an upright line, from `top` to just above `bottom`. */
  strike(x: number, top: number, bottom: number): Alien | null {
    const y = this.y;
    if (top >= y + FORMATION_HEIGHT || bottom <= y) return null;
    const across = x - this.x;
    if (across < 0 || across >= FORMATION_WIDTH || across % COLUMN_PITCH >= ALIEN_WIDTH) return null;
    const column = (across / COLUMN_PITCH) | 0;
    let row = bottom > y + FORMATION_HEIGHT ? ROWS - 1 : ((bottom - 1 - y) / ROW_PITCH) | 0;
    for (; row >= 0 && y + row * ROW_PITCH + ALIEN_HEIGHT > top; row--) {
      if (((this.rows[row] >> column) & 1) === 0) continue;
      this.remove(row, column);
      return this.at(row, column);
    }
    return null;
  }

  /** The lowest alien of a column, if it has any. */
  lowestIn(column: number): Alien | null {
    for (let row = ROWS - 1; row >= 0; row--) if ((this.rows[row] >> column) & 1) return this.at(row, column);
    return null;
  }

  /** One bit for each column that holds an alien. */
  livingColumns(): number {
    const rows = this.rows;
    return rows[0] | rows[1] | rows[2] | rows[3] | rows[4];
  }
}
