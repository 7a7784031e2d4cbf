import { Announcer } from "../kit/announcer";
import { SceneCanvas } from "../kit/canvas";
import { Follower } from "../kit/follower";
import { RowList } from "../kit/rows";
import { SizedTemplate } from "../kit/sized";
import { EditorElement } from "../languages/editor/element";

/** The parts that need their size or keep DOM state. They are not public. */
export function defineInnerElements(): void {
  customElements.define("hanoi-announcer", Announcer);
  customElements.define("hanoi-canvas", SceneCanvas);
  customElements.define("hanoi-editor", EditorElement);
  customElements.define("hanoi-follower", Follower);
  customElements.define("hanoi-sized", SizedTemplate);
  customElements.define("hanoi-rows", RowList);
}
