import { render } from "preact";

const container = document.getElementById("app") as HTMLElement;

// Imported late, because importing the module starts WebAssembly, which can fail.
import("./app.tsx").then(
  ({ mount }) => mount(container),
  (error: unknown) =>
    render(
      <p role="alert" class="problem">
        The game cannot run, because WebAssembly could not start. It may be turned off in this
        browser or blocked by the site’s security policy, or the browser may be too old. (
        {String(error)})
      </p>,
      container,
    ),
);
