export { type KeyMap, keyMapOf, playKeyMap } from "arcade/key-map";
export { describeKeys, keysFor } from "arcade/key-names";
