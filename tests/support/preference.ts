/** Thrown at the moment that the power goes. */
export class PowerCut extends Error {}

/** The SDK's Preference as the ESP32 has it: `set` erases and then writes, keys hold 15 characters, and few types fit. */
export const Preference = {
  keys: new Map(),
  /** Erases and writes that may still happen before the power goes. */
  stepsLeft: Number.POSITIVE_INFINITY,
  writes: 0,

  reset(keys = []) {
    Object.assign(this, { keys: new Map(keys), stepsLeft: Number.POSITIVE_INFINITY, writes: 0 });
  },

  nameOf(domain, key) {
    if (domain.length > 15 || key.length > 15) throw new Error("nvs: key too long");
    return `${domain}/${key}`;
  },

  get(domain, key) {
    const value = this.keys.get(this.nameOf(domain, key));
    return value instanceof ArrayBuffer ? value.slice(0) : value;
  },

  delete(domain, key) {
    if (this.stepsLeft-- <= 0) throw new PowerCut();
    this.keys.delete(this.nameOf(domain, key));
  },

  set(domain, key, value) {
    const name = this.nameOf(domain, key);
    if (this.stepsLeft-- <= 0) throw new PowerCut();
    this.keys.delete(name);
    if (this.stepsLeft-- <= 0) throw new PowerCut();
    const isPlain = ["boolean", "string"].includes(typeof value) || value === (value | 0);
    if (!isPlain && !(value instanceof ArrayBuffer)) throw new Error("unsupported type");
    this.keys.set(name, isPlain ? value : value.slice(0));
    this.writes++;
  },
};
export default Preference;
