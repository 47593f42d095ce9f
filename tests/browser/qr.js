// Reads a QR code as a phone would.

import jsQR from "jsqr";

/** The text in the code that `svg` locates. */
export async function scan(svg) {
  const { pixels, side } = await svg.evaluate((svg) => {
    const side = 4 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(4, 4);
    pen.fillStyle = "black";
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    // One channel as text, since Playwright is slow to carry a long array out of the page.
    return { side, pixels: pen.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 0).join() };
  });
  const grey = pixels.split(",").map(Number);
  return jsQR(Uint8ClampedArray.from({ length: 4 * grey.length }, (_, at) => (at % 4 === 3 ? 255 : grey[at >> 2])), side, side).data;
}
