/**
 * Which of some things are not on a handheld's screen. `{ name, pictures, x, y }` is there if one of those pictures has
 * its top left corner at that place. It may also say whether it `isFlipped`.
 */
export function missingFrom({ display }, things) {
  const isShown = ({ pictures, x, y, isFlipped }) =>
    display.marks.some(
      (mark) =>
        mark.x === x &&
        mark.y === y &&
        pictures.includes(mark.picture) &&
        (isFlipped ?? mark.isFlipped) === mark.isFlipped,
    );
  const isOnScene = ({ pictures, x, y }) =>
    pictures.some(({ width, height }) => x < 320 && y < 222 && x + width > 0 && y + height > 0);
  return things.filter((thing) => isOnScene(thing) && !isShown(thing)).map(({ name, x, y }) => `${name} at ${x},${y}`);
}
