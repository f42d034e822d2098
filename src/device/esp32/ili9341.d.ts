/** The SDK's panel driver, which has no typings of its own. */
export default class ILI9341 {
  constructor(options: object);
}
