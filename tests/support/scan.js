import jsQR from "jsqr";

/** What a camera reads from the whole window, seen at one `shrink`th of its size. */
export async function scan({ page }, shrink = 1) {
  const shot = (await page.screenshot()).toString("base64");
  const [pixels, width, height] = await page.evaluate(
    async ([shot, shrink]) => {
      const bytes = Uint8Array.from(atob(shot), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const [width, height] = [image.width, image.height].map((side) => Math.floor(side / shrink));
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0, width, height);
      return [pen.getImageData(0, 0, width, height).data, width, height];
    },
    [shot, shrink],
  );
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
