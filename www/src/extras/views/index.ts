// Every view but Watch, and the share dialog.

import styles from "text:../../styles/views.css";
import { completed } from "../../model/full-model";
import type { Model } from "../../model/model";
import { fullStrings } from "../../strings/full";
import type { Views } from "../../view/app";
import { checkView } from "../../view/check/check";
import { codeView } from "../../view/code/code";
import { EditorElement } from "../../view/code/editor";
import type { Context as Basic } from "../../view/context";
import type { Context } from "../../view/full-context";
import { learnView } from "../../view/learn/learn";
import { practiceView } from "../../view/practice/practice";
import { shareDialog } from "../../view/share/share";
import { timingView } from "../../view/timing/timing";
import { watchView } from "../../view/watch/watch";

const VIEWS = {
  watch: watchView,
  learn: learnView,
  practice: practiceView,
  check: checkView,
  code: codeView,
  timing: timingView,
};

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
customElements.define("hanoi-editor", EditorElement);

export function attach(basic: Model): Views {
  const model = completed(basic);
  const full = (context: Basic): Context => ({
    ...context,
    model,
    strings: fullStrings(context.strings),
  });
  return {
    sheet,
    view: (context) => VIEWS[model.settings.view](full(context)),
    shareDialog: (context) => shareDialog(full(context)),
    run: (program) => model.code.runGiven(program),
  };
}
