/**
 * The position that a board's canvas really shows. A disk is a band of coloured rows over the base,
 * and its number is the rank of its width.
 */
export function shownPosition(scope, pegs = 3) {
  return scope.locator(".board canvas").evaluate((canvas, pegs) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const extent = (y, left, right, test) => {
      const hits = [];
      for (let x = left; x < right; x++) if (test(4 * (y * width + x))) hits.push(x);
      return hits;
    };
    const solid = (at) => data[at + 3] === 255;
    const spread = (r, g, b) => Math.max(r, g, b) - Math.min(r, g, b);
    const coloured = (at) => solid(at) && spread(data[at], data[at + 1], data[at + 2]) > 32;

    let [floor, base] = [0, []];
    for (let y = 0; y < height; y++) {
      const row = extent(y, 0, width, (at) => solid(at) && !coloured(at));
      if (row.length > base.length) [floor, base] = [y, row];
    }
    const edge = (peg) => Math.round(base[0] + (base.length * peg) / pegs);
    const stacks = Array.from({ length: pegs }, (_, peg) => {
      const bands = [];
      // An arrow above the peg is no disk, so a long gap ends the stack.
      for (let y = floor, top = floor, inside = false; y >= 0 && top - y < 16; y--) {
        const row = extent(y, edge(peg), edge(peg + 1), coloured);
        if (row.length > 0 && !inside) bands.push(0);
        inside = row.length > 0;
        if (inside) top = y;
        if (inside) bands.push(Math.max(bands.pop(), row.at(-1) - row[0]));
      }
      return bands;
    });
    const ranked = stacks.flat().sort((a, b) => a - b);
    return stacks.map((stack) => stack.map((band) => ranked.indexOf(band) + 1));
  }, pegs);
}

export const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());
