import { options } from "preact";

/**
 * A browser's page translation swaps text nodes for its own, so Preact's update to the old node
 * would never show. After this, an element that holds only text has all of that text replaced.
 */
export function keepTextTranslatable(): void {
  options.vnode = ({ type, props }) => {
    if (typeof type === "string" && typeof props.children === "string") {
      Object.assign(props, { textContent: props.children, children: undefined });
    }
  };
}
