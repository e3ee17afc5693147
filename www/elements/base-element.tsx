// The base class of both elements: all that they need to work inside someone else's page.

import { type ComponentChild, render } from "preact";
import { guardDoubleTaps } from "../controls/double-tap.ts";
import { keepFocus } from "../controls/keep-focus.ts";
import { FieldReader } from "../game/fields.ts";
import type { LinkKey } from "../game/keys.ts";
import { joinSentences } from "../words/format.ts";
import { getLanguage, setLanguage } from "../words/language.ts";
import { type AttributeName, FLAGS, listProperties } from "./attributes.ts";
import { findLanguageOf, watchLanguage } from "./languages.ts";
import { keepOwnKeys } from "./own-keys.ts";

/** elements.css, filled in by the build. */
declare const STYLES: string;

/** A server has no HTMLElement, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** A link writes a flag as "1" or "0". HTML leaves its value out, and frameworks write "true" or "false". */
function toLinkValue(key: AttributeName, text: string): string {
  if (!FLAGS.includes(key)) return text;
  return ["", key, "true"].includes(text) ? "1" : text === "false" ? "0" : text;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** One style sheet for each page. Unlike a style element, the host's security policy cannot block it. */
function getSheet(view: typeof window): CSSStyleSheet {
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

/** The root gets no element registry. With one, Chromium refuses to draw it in another document. */
function attachShadowTo(element: Element): ShadowRoot {
  try {
    return element.attachShadow({ mode: "open", customElementRegistry: null });
  } catch {
    // Browsers that follow the first version of this option throw on null.
    return element.attachShadow({ mode: "open" });
  }
}

/** The outermost div. Each page gets a new one, so that no listener is tied to an earlier page. */
function createFrame(page: Document): HTMLElement {
  const frame = Object.assign(page.createElement("div"), { className: "themed" });
  guardDoubleTaps(frame);
  keepFocus(frame);
  keepOwnKeys(frame);
  return frame;
}

export abstract class BaseElement extends Base {
  /** The attributes, each of which is also a property. */
  protected abstract readonly keys: readonly AttributeName[];
  private readonly shadow: ShadowRoot;
  /** The document or shadow root that the element is in. */
  protected root: Document | ShadowRoot | null = null;
  /** The div to draw in, or null while the element is not in a page. */
  private frame: HTMLElement | null = null;
  private isStale = false;
  private stopWatching = () => {};

  constructor() {
    super();
    // This throws in an old browser. It comes first, since a shadow root hides the fallback content.
    getSheet(window);
    this.shadow = attachShadowTo(this);
  }

  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (view) this.shadow.adoptedStyleSheets = [getSheet(view)];
    this.root = this.getRootNode() as Document | ShadowRoot;
    this.frame = createFrame(this.ownerDocument);
    this.shadow.replaceChildren(this.frame);
    // A press may word a message, such as why a typed number was refused.
    this.frame.addEventListener("click", () => setLanguage(findLanguageOf(this)), true);
    this.stopWatching = watchLanguage(this, () => {
      if (findLanguageOf(this).tag !== this.frame?.lang) this.update();
    });
    this.update();
    for (const [name] of listProperties(this.keys)) this.adoptEarlyProperty(name);
  }

  /** A property that was set before this script loaded hides our setter. This passes its value on. */
  protected adoptEarlyProperty(name: string): void {
    if (!Object.hasOwn(this, name)) return;
    const value = Reflect.get(this, name);
    Reflect.deleteProperty(this, name);
    Reflect.set(this, name, value);
  }

  /** Removes the view, which stops its timers. The game is kept in the element, so it survives. */
  disconnectedCallback(): void {
    this.stopWatching();
    if (this.frame) render(null, this.frame);
    this.root = this.frame = null;
  }

  /** Attributes have the same names and values as a link's fields, so the same reader serves. */
  readAttributes(): FieldReader {
    const fields = this.keys.flatMap((key) => {
      const text = this.getAttribute(key)?.trim();
      return text === undefined ? [] : [[key, toLinkValue(key, text)] as const];
    });
    return new FieldReader(new Map(fields), "element");
  }

  /** Draws the element in a microtask, so that several changes in a row cause one drawing. */
  update(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      if (!this.frame) return;
      setLanguage(findLanguageOf(this));
      this.frame.lang = getLanguage().tag;
      const { view, problems } = this.draw();
      const text = joinSentences(...problems);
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

/** Gives the class a property for each attribute, and registers it as `tag`. */
export function defineElement(
  tag: string,
  element: new () => BaseElement,
  keys: readonly AttributeName[],
): void {
  for (const [name, key] of listProperties(keys)) {
    Object.defineProperty(element.prototype, name, {
      get(this: BaseElement) {
        return FLAGS.includes(key)
          ? this.readAttributes().readFlag(key as LinkKey)
          : this.getAttribute(key);
      },
      set(this: BaseElement, value: unknown) {
        if (value === null || value === undefined || value === false) this.removeAttribute(key);
        else this.setAttribute(key, value === true ? "" : String(value));
      },
    });
  }
  customElements.define(tag, element);
}
