import { Damage } from "./damage";
import { LAYER_SIZE, Layer } from "./layer";

/** The actors of one screen, and what has changed since the last paint. Actors write here, and the painter reads. */
export class Scene<Member> {
  /** The last actor to change, which leads to the others. */
  changed: Member | null = null;
  isAllDamaged = true;
  /** The other areas to repaint. */
  readonly damage = new Damage();
  readonly bottomLayer = new Layer<Member>();

  /** The layer that a new actor joins. */
  topLayer(): Layer<Member> {
    let layer = this.bottomLayer;
    while (layer.actors.length === LAYER_SIZE) {
      layer.above ??= new Layer();
      layer = layer.above;
    }
    return layer;
  }
}
