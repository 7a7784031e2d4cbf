import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { ATTRIBUTES, type Attribute, type Settings, type Texts } from "../../model/settings";
import { SHARE_WAYS } from "../../model/share";
import { scriptUrl } from "../../scripts/extras";
import { attributesHtml } from "../../scripts/format";
import type { Context, Html } from "../full-context";
import { checkbox, notice, segments, select } from "../kit/controls";
import { dialog } from "../kit/dialog";
import { copyButton } from "../kit/save";
import { notices } from "../notices";
import { isLocal, linkTo } from "./address";
import { figures } from "./figures";
import { pageButton, trouble } from "./making";

function snippet(context: Context, texts: Texts): string | undefined {
  const { way } = context.model.share;
  if (way === "script") {
    const src = scriptUrl && !isLocal(scriptUrl) ? scriptUrl : "hanoi.js";
    return `<script${attributesHtml({ src })}></script><hanoi-tower${attributesHtml(texts)}></hanoi-tower>`;
  }
  const src = linkTo(context, texts);
  if (way === "link" || !src) return src;
  const frame = {
    title: context.strings.title,
    width: "100%",
    height: "720",
    style: "border: 0",
    allow: "fullscreen; clipboard-write",
  };
  return `<iframe${attributesHtml({ src, ...frame })}></iframe>`;
}

function handOver(context: Context, texts: Texts): Html {
  const { model, strings } = context;
  const { share } = model;
  const words = strings.share;
  if (share.way === "file")
    return html`<div class="row">${pageButton(context, words.saveFile, "hanoi.html", texts)}</div>`;
  const text = snippet(context, texts);
  if (!text) return notice(words.noAddress, "");
  const local = share.way !== "script" && isLocal(linkTo(context, {}) ?? "");
  return html`<div class="copy-scope beside">
      <textarea class="copyable" readonly rows=${share.way === "iframe" ? 4 : 3} aria-label=${words.ways[share.way]} .value=${text}></textarea>
      ${copyButton(context, share.way, () => text, "primary")}
    </div>
    ${local ? notice(words.local, "") : nothing}`;
}

function choices(context: Context, texts: Texts): Html {
  const { model, strings } = context;
  const words = strings.share;
  const override = (name: Attribute, text: string | null): void => {
    model.share.overrides[name] = text;
  };
  const toggle = (name: Attribute, label: string, text: string): Html => {
    const on = name === "panels" ? texts[name] === text : typeof texts[name] === "string";
    return checkbox(context, label, on, () => override(name, on ? null : text));
  };
  const controls = select<Settings["controls"]>(context, {
    label: words.controls,
    options: ["full", "basic", "none"] as const,
    value: texts.controls === "basic" || texts.controls === "none" ? texts.controls : "full",
    name: (kind) => words.controlKinds[kind],
    choose: (kind) => override("controls", kind === "full" ? null : kind),
  });
  const { length } = model.player.timeline;
  const playback = html`${toggle("panels", words.boardOnly, "board")}${toggle("autoplay", words.autoplay, "true")}
    ${length > 0n ? toggle("loop", words.loop, model.texts.loop ?? `1-${length}`) : nothing}`;
  return html`<div class="row">${controls}${model.settings.view === "watch" ? playback : nothing}</div>`;
}

const contain = (event: Event): void => event.stopPropagation();

function preview({ strings }: Context, texts: Texts): Html {
  const show = (tower: Element | undefined): void => {
    for (const name of ATTRIBUTES) {
      const text = texts[name] ?? null;
      if (text === null) tower?.removeAttribute(name);
      else if (tower?.getAttribute(name) !== text) tower?.setAttribute(name, text);
    }
  };
  return html`<div class="preview" role="img" aria-label=${strings.text.preview} @hanoi-move=${contain} @hanoi-result=${contain}>
    <hanoi-tower inert ${ref(show)}></hanoi-tower>
  </div>`;
}

export function shareDialog(context: Context): Html {
  const { model, strings } = context;
  const { share } = model;
  const words = strings.share;
  const texts = { ...model.texts, ...share.overrides };
  const ways = segments(context, {
    label: strings.shareTitle,
    hideLabel: true,
    options: SHARE_WAYS,
    value: share.way,
    name: (way) => words.ways[way],
    choose: (way) => Object.assign(share, { way, trouble: undefined }),
  });
  const body =
    share.way === "figures"
      ? figures(context)
      : html`${handOver(context, texts)}${choices(context, texts)}${preview(context, texts)}`;
  return dialog(
    context,
    strings.shareTitle,
    html`${ways}<p class="muted">${words.about[share.way]}</p>${notices(context)}${trouble(context)}${body}`,
  );
}
