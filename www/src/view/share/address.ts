import { writeLink } from "../../model/link";
import type { Texts } from "../../model/settings";
import { scriptUrl } from "../../scripts/extras";
import type { Context } from "../full-context";

/** The page that others can open, with these settings. An embedded element's is beside its script. */
export function linkTo({ isPage }: Context, texts: Texts): string | undefined {
  const base = isPage ? location.href : scriptUrl && new URL("index.html", scriptUrl).href;
  if (!/^(https?|file):/.test(base)) return undefined;
  return base.replace(/[?#].*/, "") + writeLink(texts);
}

export function isLocal(link: string): boolean {
  return /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(link);
}
