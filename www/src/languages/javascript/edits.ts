// Changes to a source text that leave every line where it was.

interface Span {
  start: number;
  end: number;
}

export class Edits {
  private readonly before = new Map<number, string>();
  private readonly after = new Map<number, string>();
  private readonly removed = new Set<number>();

  constructor(private readonly source: string) {}

  /** A later wrapping goes around an earlier one, so wrap the inner nodes first. */
  wrap({ start, end }: Span, opening: string, closing = ""): void {
    this.before.set(start, opening + (this.before.get(start) ?? ""));
    if (start === end) this.before.set(end, this.before.get(end) + closing);
    else this.after.set(end, (this.after.get(end) ?? "") + closing);
  }

  replace(span: Span, text: string): void {
    for (let at = span.start; at < span.end; at++) {
      if (this.source[at] !== "\n") this.removed.add(at);
    }
    this.wrap(span, text);
  }

  toString(): string {
    let text = "";
    for (let at = 0; at <= this.source.length; at++) {
      text += (this.after.get(at) ?? "") + (this.before.get(at) ?? "");
      if (!this.removed.has(at)) text += this.source.charAt(at);
    }
    return text;
  }
}
