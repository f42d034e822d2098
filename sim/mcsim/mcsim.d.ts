// What mcsim lends a device, beyond the Piu that the SDK's typings describe.

declare module "DevicePane" {
  import type { Container, ContainerConstructor, ContentConstructor } from "piu/MC";

  export class DeviceBehavior {
    /** Sends a message to the app's `screen.onMessage`. */
    postJSON(container: Container, json: object | number): void;
  }
  export const DeviceContainer: ContainerConstructor;
  export const DeviceScreen: ContentConstructor;
}

/** A content whose skin is drawn with round corners and a border. */
declare const RoundContent: new (
  data: unknown,
  dictionary: import("piu/MC").ContentDictionary & { radius: number; border: number },
) => import("piu/MC").Content;

/** mcsim's own window. */
declare const application: { readonly behavior: { readonly controlsStatus: boolean }; defer(event: string): void };
