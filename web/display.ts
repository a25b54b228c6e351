import { byId, download } from "./dom.ts";
import type { Engine, Picture, Size } from "./engine.ts";

/** The canvas, with each of its pixels on a whole number of the display's wherever the C++ has planned that. */
export class Display {
  readonly #engine: Engine;
  readonly #screen = byId("screen");
  readonly #canvas = byId("canvas", HTMLCanvasElement);
  #picture: Picture | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** In the display's own pixels. */
  get room(): Size & { fine: boolean } {
    const { clientWidth, clientHeight } = this.#screen;
    const ratio = devicePixelRatio;
    return { width: Math.ceil(clientWidth * ratio), height: Math.ceil(clientHeight * ratio), fine: ratio >= 2 };
  }

  draw(picture: Picture | null): void {
    if (picture) this.#paint(this.#canvas, (this.#picture = picture));
    if (!this.#picture) return;
    const { width, height, zoom } = this.#picture;
    const { style } = this.#canvas;
    style.width = `${String((width * zoom) / devicePixelRatio)}px`;
    style.height = `${String((height * zoom) / devicePixelRatio)}px`;
    style.imageRendering = Number.isInteger(zoom) ? "pixelated" : "auto";
  }

  saveScreenshot(name: string): void {
    const canvas = document.createElement("canvas");
    this.#paint(canvas, this.#engine.call("screenshot"));
    canvas.toBlob((png) => {
      if (png) download(`${name}.png`, png);
    });
  }

  #paint(canvas: HTMLCanvasElement, picture: Picture): void {
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(this.#engine.pixels(picture), width), 0, 0);
  }
}
