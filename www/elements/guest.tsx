// What both elements do to live in someone else's page.
import { type ComponentChild, render } from "preact";
import { guardDoubleTaps } from "../controls/double-tap.ts";
import { keepFocus } from "../controls/keep-focus.ts";
import { FieldReader } from "../game/fields.ts";
import type { LinkKey } from "../game/keys.ts";
import { type AttributeName, FLAGS, propertiesFor } from "./attributes.ts";
import { keepOwnKeys } from "./own-keys.ts";

/** elements.css, filled in by the build. */
declare const STYLES: string;

/** A server has no HTMLElement, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** A bare flag is on. Frameworks write "true" and "false". */
function asLinked(key: AttributeName, text: string): string {
  if (!FLAGS.includes(key)) return text;
  return ["", key, "true"].includes(text) ? "1" : text === "false" ? "0" : text;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** One for each page. Unlike a style element, it needs nothing of the host's security policy. */
function sheetFor(view: typeof window): CSSStyleSheet {
  const known = sheets.get(view.document);
  if (known) return known;
  if (!view.CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("The Divisor Game cannot run, because this browser is too old.");
  }
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  sheets.set(view.document, sheet);
  return sheet;
}

/** With no registry: Chromium would keep this page's in another document, and refuse to draw there. */
function shadowOn(element: Element): ShadowRoot {
  try {
    return element.attachShadow({ mode: "open", customElementRegistry: null });
  } catch {
    // The option's first standard did not allow null.
    return element.attachShadow({ mode: "open" });
  }
}

/** Made anew for each page, so that nothing in it is tied to another document. */
function frameIn(page: Document): HTMLElement {
  const frame = Object.assign(page.createElement("div"), { className: "themed", lang: "en" });
  guardDoubleTaps(frame);
  keepFocus(frame);
  keepOwnKeys(frame);
  return frame;
}

export abstract class Guest extends Base {
  /** The attributes, each of which is also a property. */
  protected abstract readonly keys: readonly AttributeName[];
  private readonly shadow: ShadowRoot;
  /** The document or shadow root that the element is in. */
  protected root: Document | ShadowRoot | null = null;
  /** What is drawn in, for as long as the element is in a page. */
  private frame: HTMLElement | null = null;
  private isStale = false;

  constructor() {
    super();
    // First, since it throws in an old browser, and a shadow root would hide the fallback content.
    sheetFor(window);
    this.shadow = shadowOn(this);
  }

  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (view) this.shadow.adoptedStyleSheets = [sheetFor(view)];
    this.root = this.getRootNode() as Document | ShadowRoot;
    this.frame = frameIn(this.ownerDocument);
    this.shadow.replaceChildren(this.frame);
    // A property that was set before the script loaded would hide the real one.
    for (const [name] of propertiesFor(this.keys).filter(([name]) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.update();
  }

  /** Stops every timer. What must outlast a move is kept in the element, not in its drawing. */
  disconnectedCallback(): void {
    if (this.frame) render(null, this.frame);
    this.root = this.frame = null;
  }

  /** The attributes, to be read as a link's fields are. */
  reader(): FieldReader {
    const fields = this.keys.flatMap((key) => {
      const text = this.getAttribute(key)?.trim();
      return text === undefined ? [] : [[key, asLinked(key, text)] as const];
    });
    return new FieldReader(new Map(fields), "element");
  }

  /** Draws once, after all the changes that are being made together. */
  update(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      if (!this.frame) return;
      const { view, problems } = this.draw();
      const text = problems.join(" ");
      render(
        <div class="stack close">
          {text && (
            <p key={text} role="alert" class="problem">
              {text}
            </p>
          )}
          {view}
        </div>,
        this.frame,
      );
    });
  }

  protected abstract draw(): { view: ComponentChild; problems: readonly string[] };
}

/** Gives the element a property for each attribute, and its tag. */
export function define(
  tag: string,
  element: new () => Guest,
  keys: readonly AttributeName[],
): void {
  for (const [name, key] of propertiesFor(keys)) {
    Object.defineProperty(element.prototype, name, {
      get(this: Guest) {
        return FLAGS.includes(key) ? this.reader().flag(key as LinkKey) : this.getAttribute(key);
      },
      set(this: Guest, value: unknown) {
        if (value === null || value === undefined || value === false) this.removeAttribute(key);
        else this.setAttribute(key, value === true ? "" : String(value));
      },
    });
  }
  customElements.define(tag, element);
}
