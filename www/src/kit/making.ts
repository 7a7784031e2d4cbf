// Every file that the page saves: making it, and saying what is known of how that went.

import { Download, ExternalLink, Hourglass } from "lucide";
import page from "../../index.html";
import type { Strings } from "../locales";
import { attributesHtml, oneFile } from "./built-files";
import { button, icon, notice, outcome } from "./controls";
import { copyButton } from "./copy";
import { download, type OtherWays, otherWays } from "./download";
import { ownScripts, type PartError } from "./parts";
import { type Palette, paletteOf } from "./scene";
import type { Texts } from "./settings";
import { troubleText } from "./trouble";
import { type Html, html, nothing, type Ui } from "./ui";

/** Makes and saves one file at a time. */
export class Maker {
  /** The name of the file that is being made. */
  making: string | undefined;
  /** Why the latest file failed, or the scripts that it lacks. */
  trouble: { error: unknown } | { missing: PartError[] } | undefined;

  /** The latest file that was handed to the browser. */
  made: { name: string; inFrame: OtherWays | undefined } | undefined;

  async save(name: string, make: () => Promise<Blob> | Blob, strings: Strings): Promise<void> {
    this.making = name;
    this.forget();
    try {
      const blob = await make();
      download(name, blob);
      this.made = {
        name,
        inFrame: parent === window ? undefined : await otherWays(name, blob, strings),
      };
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
    if (this.made?.inFrame) URL.revokeObjectURL(this.made.inFrame.page);
    this.trouble = this.made = undefined;
  }
}

interface MakeButton {
  label: string;
  text?: string;
  name: string;
  kind?: string;
  off?: boolean;
  make(palette: Palette): Promise<Blob> | Blob;
}

export function makeButton(ui: Ui, maker: Maker, { name, make, off, ...words }: MakeButton): Html {
  const press = ({ target }: Event): Promise<void> =>
    maker.save(name, () => make(paletteOf(target as Element)), ui.strings).finally(ui.changed);
  const sign = maker.making === name ? Hourglass : Download;
  return button(ui, { ...words, icon: sign, off: off || maker.making !== undefined, press });
}

function troubleNews({ strings }: Ui, trouble: NonNullable<Maker["trouble"]>): string {
  if ("error" in trouble) return troubleText(strings, trouble.error);
  const without = strings.share.madeWithout(trouble.missing.map(({ file }) => file).join(", "));
  const stale = trouble.missing.find(({ why }) => why === "otherBuild");
  return stale ? `${without} ${troubleText(strings, stale)}` : without;
}

function offer(ui: Ui, name: string, { text, page }: OtherWays, advice: string): Html {
  const words = ui.strings.share;
  return html`<div class="offer copy-scope">
    ${notice(`${words.mayNotArrive(name, text !== undefined)} ${advice}`, "")}
    <div class="row">
      ${text === undefined ? nothing : html`<textarea class="copyable" readonly rows="1" wrap="off" aria-label=${name} .value=${text}></textarea>${copyButton(ui, () => text)}`}
      <a class="button" href=${page} target="_blank">${icon(ExternalLink)}<span>${words.newTab}</span></a>
    </div>
  </div>`;
}

/** With `advice` on what to do with the file, it also speaks when there is no trouble. */
export function makingNews(ui: Ui, { making, trouble, made }: Maker, advice = ""): Html {
  const words = ui.strings.share;
  const news = making
    ? outcome(words.making(making), "")
    : outcome(trouble && troubleNews(ui, trouble), "bad");
  const plain = made && advice && notice(`${words.lookFor(made.name)} ${advice}`, "");
  const sent = made?.inFrame ? offer(ui, made.name, made.inFrame, advice) : plain;
  return html`${news}<div role="status" class="outcome">${sent || nothing}</div>`;
}
