// Files that take a while to make, or need a script that may be missing.

import { Download, Hourglass } from "lucide";
import page from "../../../index.html";
import type { Texts } from "../../model/settings";
import { MissingScript, ownScripts } from "../../scripts/extras";
import { attributesHtml, oneFile } from "../../scripts/format";
import type { Context, Html } from "../full-context";
import { button, outcome } from "../kit/controls";
import { download } from "../kit/save";
import { type Palette, paletteOf } from "../kit/scene";

interface Making {
  label: string;
  text?: string;
  name: string;
  off?: boolean;
  make(palette: Palette): Promise<Blob>;
}

export function makeButton(context: Context, { name, make, off, ...words }: Making): Html {
  const { share, changed } = context.model;
  const press = async (event: Event): Promise<void> => {
    Object.assign(share, { making: name, trouble: undefined });
    try {
      const blob = await make(paletteOf(event.target as Element));
      download(name, blob, blob.type);
    } catch (error) {
      share.trouble =
        error instanceof MissingScript
          ? { missing: [error.message], saved: false }
          : { detail: String(error) };
    }
    share.making = undefined;
    changed();
  };
  const icon = share.making === name ? Hourglass : Download;
  return button(context, { ...words, icon, off: off || share.making !== undefined, press });
}

/** Saves the whole product as one file, with these attributes. */
export function pageButton(context: Context, label: string, name: string, texts: Texts): Html {
  const make = async (): Promise<Blob> => {
    const { scripts, missing } = await ownScripts();
    if (missing.length > 0) context.model.share.trouble = { missing, saved: true };
    return new Blob([oneFile(page, attributesHtml(texts), scripts)], { type: "text/html" });
  };
  return makeButton(context, { label, name, make });
}

export function trouble({ model, strings }: Context): Html {
  const { trouble, making } = model.share;
  const says = (): string => {
    if (!trouble || "detail" in trouble) return `${strings.failure.other} ${trouble?.detail}`;
    return (trouble.saved ? strings.share.savedWithout : strings.failure.missing)(
      trouble.missing.join(", "),
    );
  };
  return outcome(making ? strings.share.making(making) : trouble && says(), making ? "" : "bad");
}
