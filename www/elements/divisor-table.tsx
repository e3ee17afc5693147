import { describeRules, readRules } from "../game/rules.ts";
import { getLastPosition, readTable } from "../game/table-settings.ts";
import { MOST_PRINTED, PrintGrid } from "../table/print-sheet.tsx";
import { describeView, nameViews } from "../table/sentences.ts";
import { Table } from "../table/table.tsx";
import { chooseView } from "../table/values.ts";
import { shortenInput } from "../words/format.ts";
import { say } from "../words/say.ts";
import { TABLE_ATTRIBUTES } from "./attributes.ts";
import { BaseElement } from "./base-element.tsx";
import { DivisorBoard } from "./divisor-board.tsx";

export class DivisorTable extends BaseElement {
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
    const reader = this.readAttributes();
    const { fields, problems } = reader;
    const id = fields.get("for");
    const named = id && this.root?.getElementById(id);
    const game = named instanceof DivisorBoard ? named.game : null;
    // While the page is loading, the board may come later in the markup.
    if (id && !game && this.ownerDocument.readyState !== "loading") {
      problems.push(say("elements-no-such-board", { id: shortenInput(id) }));
    }

    const rules = game?.setup.rules ?? readRules(reader);
    const settings = readTable(reader);
    const piles = game?.setup.piles ?? [];
    const shown = chooseView(settings.show, rules, piles.length);
    if (fields.has("show") && shown !== settings.show) {
      problems.push(say("elements-view-does-not-apply", { view: nameViews()[settings.show] }));
    }
    const last = getLastPosition(settings, piles);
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
        <div class="on-paper">
          <p class="note">{describeView(shown)}</p>
          <PrintGrid last={last} columns={settings.columns} rules={rules} view={shown} />
          {last > MOST_PRINTED && (
            <p>{say("elements-printed-part", { printed: MOST_PRINTED, total: last })}</p>
          )}
        </div>
        {!game && <span class="note">{describeRules(rules)}</span>}
      </Table>
    );
    return { view, problems };
  }
}
