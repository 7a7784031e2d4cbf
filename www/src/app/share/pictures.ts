import { toPng } from "../../kit/figure";
import type { Palette, Scene } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import { boardOf, describeBoard } from "../../tower/board/board";
import { boardScene } from "../../tower/board/scene";
import type { Context } from "../../tower/model";
import { sourceOf } from "../../tower/style";
import { layOutTree } from "../../trace/tree-layout";
import { treeScene } from "../../trace/tree-scene";

const SIZES = {
  board: { width: 960, height: 480, em: 20 },
  tree: { width: 1280, height: 420, em: 18 },
};

/** The board or the tree, as it stands in the Watch view. */
export async function picture(
  context: Context,
  of: "board" | "tree",
  type: "png" | "svg",
  palette: Palette,
): Promise<Blob> {
  const { model, strings } = context;
  const { player, settings } = model;
  const board = { ...boardOf(context, player), flight: undefined };
  const source = sourceOf(context, player.trace);
  const scene: Scene = (size) =>
    of === "board"
      ? boardScene(board, size, palette)
      : treeScene(layOutTree(player.seen, source, settings.fold, size), strings, palette);
  if (type === "png") return toPng(scene, SIZES[of], palette);
  const title = of === "board" ? describeBoard(board, strings) : strings.panels.tree;
  return new Blob([toSvg(scene, SIZES[of], palette, title)], { type: "image/svg+xml" });
}
