// What is kept in the browser, which a sandbox or a privacy setting may deny, and which may be full.

/** An object that has been through JSON, and so may hold anything. */
export type Loose = Record<string, unknown>;

export interface Format<T> {
  version: number;
  /** It is given no fields if nothing usable is stored. */
  read(fields: Loose): T;
}

/** A function, since naming a denied storage already throws. */
type Area = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

const PREFIX = "hanoi-tower:";

export function parsed(text: string | undefined): Loose {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textIn = (value: unknown): string => (typeof value === "string" ? value : "");

function stored(area: Area, key: string): string | undefined {
  try {
    return area().getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

const watchers = new Set<() => void>();

/** Tells of changes by other tabs, and by other elements of this page, which hear no event. */
export function watchStorage(changed: () => void, signal: AbortSignal): void {
  // A page in the back-forward cache misses the events.
  for (const event of ["storage", "pageshow"]) addEventListener(event, changed, { signal });
  watchers.add(changed);
  signal.addEventListener("abort", () => watchers.delete(changed));
}

/** One stored value. Where the browser will not keep it, it lasts as long as the element. */
export class Kept<T extends object> {
  value: T;
  /** Whether the browser took the latest change. */
  isKept = true;
  #text: string | undefined;
  #isNewer = false;

  constructor(
    private readonly area: Area,
    private readonly key: string,
    private readonly format: Format<T>,
    private readonly isShared: boolean,
  ) {
    this.value = this.#read();
  }

  /** Takes in what others have stored. */
  refresh(): void {
    if (stored(this.area, this.key) !== this.#text) this.value = this.#read();
  }

  /** Starts from what is stored at this instant, so no tab writes over what it has not seen. */
  change(make: (latest: T) => T): void {
    this.refresh();
    this.value = make(this.value);
    const text = JSON.stringify({ version: this.format.version, ...this.value });
    this.isKept = !this.#isNewer && (text === this.#text || this.#write(text));
  }

  #read(): T {
    this.#text = stored(this.area, this.key);
    const fields = parsed(this.#text);
    // What a later release stored is neither read nor written over.
    this.#isNewer = Number(fields.version) > this.format.version;
    return this.format.read(this.#isNewer ? {} : fields);
  }

  #write(text: string): boolean {
    try {
      // If the new text does not fit, a reload must not pass the old one off for it.
      if (!this.isShared) this.area().removeItem(PREFIX + this.key);
      this.area().setItem(PREFIX + this.key, text);
      if (this.isShared) for (const tell of watchers) queueMicrotask(tell);
    } catch {
      // The caller says so.
    }
    this.#text = stored(this.area, this.key);
    return this.#text === text;
  }
}

function inMemory(): Area {
  const texts = new Map<string, string>();
  return () => ({
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  });
}

/** One element's way to storage. */
export class Store {
  readonly #known = new Map<string, unknown>();
  readonly #browser: Area = () => localStorage;
  readonly #tab: Area = () => sessionStorage;

  /** `owner` tells the element from the tab's others. With none, it starts empty and leaves nothing. */
  constructor(private readonly owner?: string) {
    if (owner === undefined) this.#browser = this.#tab = inMemory();
  }

  /** For every tab, until the reader clears it. */
  ofBrowser<T extends object>(key: string, format: Format<T>): Kept<T> {
    return this.#once(key, () => new Kept(this.#browser, key, format, true));
  }

  /** For this element alone, until its tab is closed. */
  ofTab<T extends object>(name: string, format: Format<T>): Kept<T> {
    const key = `${name}@${this.owner}`;
    return this.#once(key, () => new Kept(this.#tab, key, format, false));
  }

  /** A text of the first release, which copies of that release may still be using. */
  released(key: string): string | undefined {
    return stored(this.#browser, key);
  }

  #once<T>(key: string, make: () => T): T {
    if (!this.#known.has(key)) this.#known.set(key, make());
    return this.#known.get(key) as T;
  }
}
