import { Actor } from "./actor";
import { Brush } from "./brush";
import type { Rectangle } from "./display";
import type { Stage } from "./stage";
import type { FontName, Surface } from "./surface";

/** A scene of many parts that never changes. */
export interface MuralDesign {
  readonly font: FontName;
  readonly bounds: Rectangle;
  readonly partCount: number;
  drawPart(brush: Brush, part: number): void;
}

/** Scenery of many parts. */
export class Mural extends Actor {
  private brush: Brush | undefined = undefined;

  /** Joins the stage. */
  constructor(
    stage: Stage,
    private readonly design: MuralDesign,
  ) {
    super(stage, design.bounds.x, design.bounds.y, design.bounds.width, design.bounds.height);
  }

  draw(surface: Surface): void {
    this.brush ??= new Brush(surface, { font: this.design.font });
    for (let part = 0; part < this.design.partCount; part++) this.design.drawPart(this.brush, part);
  }
}
