import { readRules, rulesSentence } from "../game/rules.ts";
import { readTable } from "../game/table-settings.ts";
import { quoted } from "../game/words.ts";
import { Table } from "../table/table.tsx";
import { VIEW_NAMES, viewsFor } from "../table/values.ts";
import { TABLE_ATTRIBUTES } from "./attributes.ts";
import { DivisorBoard } from "./divisor-board.tsx";
import { Guest } from "./guest.tsx";

export class DivisorTable extends Guest {
  static observedAttributes = TABLE_ATTRIBUTES;
  protected readonly keys = TABLE_ATTRIBUTES;

  private chosen: number | null = null;

  attributeChangedCallback(): void {
    this.update();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const page = this.ownerDocument;
    if (page.readyState === "loading")
      page.addEventListener("DOMContentLoaded", () => this.update());
  }

  protected draw() {
    const reader = this.reader();
    const { fields, problems } = reader;
    const id = fields.get("for");
    const named = id && this.root?.getElementById(id);
    const game = named instanceof DivisorBoard ? named.game : null;
    // While the page is loading, its board may be yet to come.
    if (id && !game && this.ownerDocument.readyState !== "loading") {
      problems.push(`The element’s “for” must be a board’s id, and no board has ${quoted(id)}.`);
    }

    const rules = game?.setup.rules ?? readRules(reader);
    const settings = readTable(reader);
    const views = viewsFor(rules, game?.setup.piles.length ?? 1);
    if (fields.has("show") && !views.includes(settings.show)) {
      problems.push(`“${VIEW_NAMES[settings.show]}” does not apply to this game.`);
    }
    const view = (
      <Table
        rules={rules}
        game={game}
        settings={settings}
        chosen={this.chosen}
        onChoose={(n) => {
          this.chosen = n;
          this.update();
        }}
      >
        {!game && <span class="note">{rulesSentence(rules)}</span>}
      </Table>
    );
    return { view, problems };
  }
}
