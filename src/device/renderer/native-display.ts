import Resource from "Resource";
import parseBMF from "commodetto/parseBMF";
import parseBMP from "commodetto/parseBMP";
import type { Display } from "engine/display";
import { FONT_NAMES, type Surface } from "engine/surface";
import { NativeSurface } from "./native-surface";

/** The XS compiler binds these calls to the C functions of those names. */
declare function native(name: string): (...values: unknown[]) => void;
declare function Native(destructor: string): new () => object;

/** The file of a sheet, if the firmware has one of that name. Its bytes stay in flash. */
function loadSheet(name: string): HostBuffer | undefined {
  return Resource.exists(`${name}.sheet`) ? new Resource(`${name}.sheet`) : undefined;
}

/** The renderer of the boards and the simulator, which sends only what changed. There can be only one. */
export class NativeDisplay extends Native("xs_display_destructor") implements Display {
  /** It is frozen, because a cartridge is handed the same one that the arcade draws with. */
  readonly surface: Surface = Object.freeze(new NativeSurface());

  /** Makes room for the frames, and loads the fonts. `otherSheet` finds any sheet that is not the firmware's own. */
  constructor(otherSheet?: (name: string) => Uint8Array | undefined) {
    super();
    native("xs_display_open").call(this, (name: string) => loadSheet(name) ?? otherSheet?.(name));
    FONT_NAMES.forEach((name, index) => {
      const font = parseBMF(new Resource(`${name}.fnt`));
      font.bitmap = parseBMP(new Resource(`${name}-alpha.bmp`));
      native("xs_display_set_font").call(this, index, font);
    });
  }

  begin(): void {
    native("xs_display_begin").call(this);
  }

  setRows(top: number, bottom: number): void {
    native("xs_display_set_rows").call(this, top, bottom);
  }

  show(): void {
    native("xs_display_show").call(this);
  }

  /** Makes the next frame send the whole screen, after something else has drawn on the panel. */
  forget(): void {
    native("xs_display_forget").call(this);
  }
}
