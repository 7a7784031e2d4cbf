import type { Ui } from "../kit/ui";
import { still } from "../kit/ui";
import type { Player } from "./player";

/** Only pictures are drawn in every frame. The rest waits for the step that it shows to change. */
export function follows(ui: Ui, player: Player, draw: () => unknown): unknown {
  const { step, racing } = player.seen;
  return still(ui, `${step} ${racing}`, draw);
}
