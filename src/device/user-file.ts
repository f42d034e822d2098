import Resource from "Resource";

/** A read-only view of a file that the user added to the build. Its bytes stay in flash. */
export function userFile(name: string): Uint8Array | undefined {
  // XS makes views of host buffers, which the typings do not know.
  return Resource.exists(name) ? new Uint8Array(new Resource(name) as unknown as ArrayBuffer) : undefined;
}
