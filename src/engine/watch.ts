/** Remembers up to four values, so that a view can ask on every frame whether what it shows is still the same. */
export class Watch {
  private isNew = true;
  private first: unknown = undefined;
  private second: unknown = undefined;
  private third: unknown = undefined;
  private fourth: unknown = undefined;

  /** Whether any value differs from the last call's. The first call always says yes. */
  hasChanged(first: unknown, second?: unknown, third?: unknown, fourth?: unknown): boolean {
    const isSame = first === this.first && second === this.second && third === this.third && fourth === this.fourth;
    if (isSame && !this.isNew) return false;
    this.isNew = false;
    this.first = first;
    this.second = second;
    this.third = third;
    this.fourth = fourth;
    return true;
  }
}
