// Files that take a while to make, or need a script that may be missing.

import { Download, Hourglass } from "lucide";
import page from "../../index.html";
import { attributesHtml, oneFile } from "./built-files";
import { button, outcome } from "./controls";
import { download } from "./files";
import { ownScripts, type PartError } from "./parts";
import { type Palette, paletteOf } from "./scene";
import type { Texts } from "./settings";
import { troubleText } from "./trouble";
import type { Html, Ui } from "./ui";

/** Makes and saves one file at a time. */
export class Maker {
  /** The name of the file that is being made. */
  making: string | undefined;
  /** Why the latest file failed, or the scripts that it was saved without. */
  trouble: { error: unknown } | { missing: PartError[] } | undefined;

  async save(name: string, make: () => Promise<Blob> | Blob): Promise<void> {
    this.making = name;
    this.forget();
    try {
      const blob = await make();
      download(name, blob, blob.type);
    } catch (error) {
      this.trouble = { error };
    }
    this.making = undefined;
  }

  /** The whole product as one file, with these attributes. */
  async page(texts: Texts): Promise<Blob> {
    const { scripts, missing } = await ownScripts();
    if (missing.length > 0) this.trouble = { missing };
    return new Blob([oneFile(page, attributesHtml(texts), scripts)], { type: "text/html" });
  }

  forget(): void {
    this.trouble = undefined;
  }
}

interface MakeButton {
  label: string;
  text?: string;
  name: string;
  off?: boolean;
  make(palette: Palette): Promise<Blob> | Blob;
}

export function makeButton(ui: Ui, maker: Maker, { name, make, off, ...words }: MakeButton): Html {
  const press = ({ target }: Event): Promise<void> =>
    maker.save(name, () => make(paletteOf(target as Element))).finally(ui.changed);
  const icon = maker.making === name ? Hourglass : Download;
  return button(ui, { ...words, icon, off: off || maker.making !== undefined, press });
}

export function makingNews({ strings }: Ui, { making, trouble }: Maker): Html {
  if (making || !trouble) return outcome(making && strings.share.making(making), "");
  if ("error" in trouble) return outcome(troubleText(strings, trouble.error), "bad");
  const without = strings.share.savedWithout(trouble.missing.map(({ file }) => file).join(", "));
  const stale = trouble.missing.find(({ why }) => why === "otherBuild");
  return outcome(stale ? `${without} ${troubleText(strings, stale)}` : without, "bad");
}
