import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { attributesHtml } from "../../kit/built-files";
import { checkbox, notice, segments, select } from "../../kit/controls";
import { copyButton } from "../../kit/copy";
import { dialog } from "../../kit/dialog";
import { makeButton, makingNews } from "../../kit/making";
import { scriptUrl } from "../../kit/parts";
import type { Texts } from "../../kit/settings";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context, Settings } from "../../tower/model";
import { isLocal } from "../link";
import type { ElementModel } from "../model";
import { ATTRIBUTES, type SettingName } from "../settings";
import { figures } from "./figures";
import { SHARE_WAYS, Share } from "./state";

function snippet(context: Context<Share>): string | undefined {
  const { way, texts } = context.state;
  if (way === "script") {
    const src = scriptUrl && !isLocal(scriptUrl) ? scriptUrl : "hanoi.js";
    return `<script${attributesHtml({ src })}></script><hanoi-tower${attributesHtml(texts)}></hanoi-tower>`;
  }
  const src = context.linkTo(texts)?.url;
  if (way === "link" || !src) return src;
  const size = { width: "100%", height: "720", style: "border: 0" };
  const allow = "fullscreen; clipboard-write";
  return `<iframe${attributesHtml({ src, title: context.strings.title, ...size, allow })}></iframe>`;
}

function handOver(context: Context<Share>): Html {
  const { way, texts, maker } = context.state;
  const words = context.strings.share;
  const file = { label: words.saveFile, name: "hanoi.html", make: () => maker.page(texts) };
  if (way === "file") return html`<div class="row">${makeButton(context, maker, file)}</div>`;
  const text = snippet(context);
  if (!text) return notice(words.noAddress, "");
  return html`<div class="copy-scope beside">
      <textarea class="copyable" readonly rows=${way === "iframe" ? 4 : 3} aria-label=${words.ways[way]} .value=${text}></textarea>
      ${keyed(
        way,
        copyButton(context, () => text, "primary"),
      )}
    </div>
    ${way !== "script" && context.linkTo({})?.isLocal ? notice(words.local, "") : nothing}`;
}

function choices(context: Context<Share>): Html {
  const { state: share, strings } = context;
  const { model, texts } = share;
  const words = strings.share;
  const toggle = (name: SettingName, label: string, text: string): Html => {
    const on = name === "panels" ? texts[name] === text : typeof texts[name] === "string";
    return checkbox(context, label, on, () => share.override(name, on ? null : text));
  };
  const controls = select<Settings["controls"]>(context, {
    label: words.controls,
    options: ["full", "basic", "none"] as const,
    value: texts.controls === "basic" || texts.controls === "none" ? texts.controls : "full",
    name: (kind) => words.controlKinds[kind],
    choose: (kind) => share.override("controls", kind === "full" ? null : kind),
  });
  const { length } = model.player.trace;
  const playback = html`${toggle("panels", words.boardOnly, "board")}${toggle("autoplay", words.autoplay, "true")}
    ${length > 0n ? toggle("loop", words.loop, model.texts.loop ?? `1-${length}`) : nothing}`;
  return html`<div class="row">${controls}${model.showsSolution ? playback : nothing}</div>`;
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

function shareDialog(context: Context<Share>): Html {
  const { state: share, strings } = context;
  const words = strings.share;
  const ways = segments(context, {
    label: strings.shareTitle,
    hideLabel: true,
    options: SHARE_WAYS,
    value: share.way,
    name: (way) => words.ways[way],
    choose: (way) => share.choose(way),
  });
  const body = html`${ways}<p class="muted">${words.about[share.way]}</p>
    ${makingNews(context, share.maker)}
    ${share.way === "figures" ? figures(context) : [handOver(context), choices(context), preview(context, share.texts)]}`;
  return dialog(context, strings.shareTitle, body);
}

export function openShare({ state: model, openDialog }: Context<ElementModel>): void {
  const state = new Share(model);
  // What is shared should hold still while it is being chosen.
  model.player.pause();
  openDialog((context) => shareDialog({ ...context, state }));
}
