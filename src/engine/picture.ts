/** A picture that was imported from a PNG file, or made by the asset build. Its pixels stay in flash. */
export interface Picture {
  /** The file that holds its pixels, and its place among that file's pictures. */
  readonly sheet: string;
  readonly index: number;
  readonly width: number;
  readonly height: number;
}
