// All that a game from outside gets, as "rifle-range/engine". docs/engine.md shows it, and it is promised.
export type { Box } from "engine/box";
export type { Card } from "engine/card";
export { TICKS_PER_SECOND } from "engine/clock";
export { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
export { frozen } from "engine/frozen";
export type { Game, GameContext, GameDefinition, Outcome } from "engine/game";
export type { Label } from "engine/label";
export { Colour } from "engine/palette";
export type { Picture } from "engine/picture";
export { tune } from "engine/sound";
export type { Sprite } from "engine/sprite";
export { Ending } from "engine/widgets/ending";
export { FlipbookPool } from "engine/widgets/flipbook";
export { Outline } from "engine/widgets/outline";
export { beginSave, checkSave, openSave } from "engine/widgets/save-format";
export { Sign } from "engine/widgets/sign";
export { Steering } from "engine/widgets/steering";
export { Tally } from "engine/widgets/tally";
