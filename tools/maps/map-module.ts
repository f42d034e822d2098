import type { MapData } from "engine/map-data";
import { ENGINE_MODULE } from "sim/soft/added-game";

/**
 * The module that a game gets when it imports a map. A cartridge's modules are loaded into the heap, so equal objects
 * are made once, and the list of them is a local that is gone when the module has loaded.
 */
export function mapModule(map: MapData): string {
  // Every object is listed after its parts, and named by its place in the list.
  const places = new Map<string, number>();
  const write = (value: unknown): string => {
    if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
    const code = Array.isArray(value)
      ? `[${value.map(write)}]`
      : `{${Object.entries(value).map(([name, part]) => `${JSON.stringify(name)}:${write(part)}`)}}`;
    if (!places.has(code)) places.set(code, places.size);
    return `parts[${places.get(code)}]`;
  };
  const whole = write(map);
  const steps = [...places.keys()].map((code) => `parts.push(${code});`).join("\n");
  return `import { frozen } from "${ENGINE_MODULE}";\nexport default ((parts) => {\n${steps}\nreturn frozen(${whole});\n})([]);`;
}
