import { BUTTON_NAMES } from "engine/input";
import type { CheckedBoard } from "tools/boards/board";
import { CHIPS } from "tools/boards/chips";
import { NO_PIN } from "tools/boards/manifest";

const ROW_HEIGHT = 30;
const ROWS = 9;
const TOP = 84;
const [RED, BLACK, BLUE, GREEN] = ["#d83038", "#141020", "#3c68c8", "#348838"];

/** Some text. */
function text(x: number, y: number, words: string, anchor = "middle"): string {
  return `<text x="${x}" y="${y + 5}" text-anchor="${anchor}">${words}</text>`;
}

/** A wire along a path. */
function wire(path: string, colour: string): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2.5"/>`;
}

/** A named part. */
function part(x: number, width: number, rows: number, name: string): string {
  const box = `x="${x}" y="20" width="${width}" height="${TOP - 20 + rows * ROW_HEIGHT}" rx="10"`;
  return `<rect ${box} fill="#f4f0e4" stroke="${BLACK}" stroke-width="2"/>${text(x + width / 2, 44, name)}`;
}

/** A drawing of how to wire a panel, four buttons and a buzzer to a bare board, from the board's own manifest. */
export function drawWiring({ id, chip, manifest }: CheckedBoard): string {
  const { board } = manifest.config;
  const { spi, ili9341 } = manifest.defines;
  const panelWires: [onPanel: string, onBoard: string, colour: string][] = [
    ["VCC", "3V3", RED],
    ["GND", "GND", BLACK],
    ["CS", `GPIO ${ili9341.cs_pin}`, BLUE],
    ili9341.rst_pin === undefined ? ["RESET", "3V3", RED] : ["RESET", `GPIO ${ili9341.rst_pin}`, BLUE],
    ["DC", `GPIO ${ili9341.dc_pin}`, BLUE],
    ["SDI (MOSI)", `GPIO ${spi.mosi_pin}`, BLUE],
    ["SCK", `GPIO ${spi.sck_pin}`, BLUE],
    ["LED", "3V3", RED],
  ];
  if (spi.miso_pin !== NO_PIN) panelWires.push(["SDO (MISO)", `GPIO ${spi.miso_pin}`, BLUE]);
  const shapes = [part(20, 150, ROWS, "Panel module"), part(270, 200, ROWS, `${CHIPS[chip].name} DevKit`)];
  panelWires.forEach(([onPanel, onBoard, colour], row) => {
    const y = TOP + row * ROW_HEIGHT;
    shapes.push(text(162, y, onPanel, "end"), wire(`M170 ${y}H270`, colour), text(278, y, onBoard, "start"));
  });
  const pitch = 1.6 * ROW_HEIGHT;
  BUTTON_NAMES.forEach((name, row) => {
    const [y, button] = [TOP + row * pitch, board.buttons?.[name]];
    if (!button || !("pin" in button)) return;
    shapes.push(text(462, y, `GPIO ${button.pin}`, "end"), wire(`M470 ${y}H570`, GREEN), text(520, y - 13, name));
    shapes.push(wire(`M568 ${y - 8}h34M585 ${y - 8}v-10m-7 0h14M600 ${y}H680`, BLACK));
  });
  const [buzzerY, groundY] = [TOP + 4 * pitch, TOP + 5 * pitch];
  const buzzerPin = typeof board.speaker === "object" ? board.speaker.pin : undefined;
  shapes.push(text(462, buzzerY, `GPIO ${buzzerPin}`, "end"), wire(`M470 ${buzzerY}H680`, GREEN));
  shapes.push(`<rect x="495" y="${buzzerY - 10}" width="56" height="20" fill="white" stroke="${BLACK}"/>`);
  shapes.push(`<rect x="580" y="${buzzerY - 16}" width="70" height="32" rx="16" fill="white" stroke="${BLACK}"/>`);
  shapes.push(text(523, buzzerY, "100 Ω"), text(615, buzzerY, "Buzzer"));
  shapes.push(text(462, groundY, "GND", "end"), wire(`M470 ${groundY}H680V${TOP}`, BLACK));
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 374" width="700" font-family="sans-serif" font-size="14">',
    `<title>Wiring of the ${id}</title><rect width="700" height="374" fill="white"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
