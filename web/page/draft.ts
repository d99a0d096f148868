/** The row that the player is putting together. */
export class Draft {
  readonly pegs: (number | undefined)[];
  /** One past the last peg once the row is full. */
  cursor = 0;

  constructor(length: number) {
    this.pegs = Array.from({ length });
  }

  get symbols(): number[] {
    return this.pegs.filter((symbol) => symbol !== undefined);
  }

  get isFull(): boolean {
    return !this.pegs.includes(undefined);
  }

  moveTo(peg: number): void {
    this.cursor = Math.max(0, Math.min(peg, this.pegs.length - 1));
  }

  /** Returns false if there is no peg left to put it on. */
  put(symbol: number): boolean {
    if (this.cursor === this.pegs.length) {
      if (this.isFull) return false;
      this.cursor = this.pegs.indexOf(undefined);
    }
    this.pegs[this.cursor++] = symbol;
    return true;
  }

  /** Clears the peg under the cursor, or else the one before it. */
  erase(): void {
    if (this.pegs[this.cursor] === undefined) this.moveTo(this.cursor - 1);
    this.pegs[this.cursor] = undefined;
  }

  cycle(step: 1 | -1, symbolCount: number): void {
    this.moveTo(this.cursor);
    const current = this.pegs[this.cursor] ?? (step > 0 ? -1 : 0);
    this.pegs[this.cursor] = (current + step + symbolCount) % symbolCount;
  }
}
