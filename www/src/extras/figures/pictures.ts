import { boardOf, describeBoard } from "../../view/board";
import { boardScene } from "../../view/board-scene";
import type { Context } from "../../view/full-context";
import { toPng } from "../../view/kit/figure";
import type { Palette, Scene } from "../../view/kit/scene";
import { layOutTree } from "../../view/watch/tree-layout";
import { treeScene } from "../../view/watch/tree-scene";
import { toSvg } from "./svg";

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
  const scene: Scene = (size) =>
    of === "board"
      ? boardScene(board, size, palette)
      : treeScene(layOutTree(player.seen, settings.fold, size, board.names), strings, palette);
  if (type === "png") return toPng(scene, SIZES[of], palette);
  const title = of === "board" ? describeBoard(board, strings) : strings.panels.tree;
  return new Blob([toSvg(scene, SIZES[of], palette, title)], { type: "image/svg+xml" });
}
