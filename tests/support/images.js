import { shownPosition } from "./pixels.js";

/**
 * The position in one frame of a saved picture, which the browser decodes.
 * It replaces what the page shows.
 */
export async function pictured(page, bytes, type, frameIndex = 0) {
  const draw = async ([base64, type, frameIndex]) => {
    const source = `data:${type};base64,${base64}`;
    let image = Object.assign(new Image(), { src: source });
    await image.decode();
    const { width, height } = image;
    if (frameIndex > 0) {
      const data = (await fetch(source)).body;
      ({ image } = await new ImageDecoder({ data, type }).decode({ frameIndex }));
    }
    document.body.innerHTML = `<div class="board"><canvas width="${width}" height="${height}">`;
    const pen = document.querySelector("canvas").getContext("2d");
    pen.drawImage(image, 0, 0);
    // On screen the board has no background of its own.
    const pixels = pen.getImageData(0, 0, width, height);
    const words = new Uint32Array(pixels.data.buffer);
    words.set(words.map((word) => (word === words[0] ? 0 : word)));
    pen.putImageData(pixels, 0, 0);
  };
  await page.evaluate(draw, [bytes.toString("base64"), type, frameIndex]);
  return shownPosition(page);
}

/** How long each frame of a GIF is shown, in milliseconds, and whether it repeats. */
export function gifTiming(page, bytes) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const delays = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      delays.push(image.duration / 1000);
      image.close();
    }
    return { delays, repeats: repetitionCount === Infinity };
  }, bytes.toString("base64"));
}
