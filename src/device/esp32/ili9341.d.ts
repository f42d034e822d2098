/** The SDK's panel driver, which has no typings of its own. */
declare module "ili9341" {
  export default class ILI9341 {
    constructor(options: object);
    command(id: number, data?: ArrayBuffer): void;
  }
}
