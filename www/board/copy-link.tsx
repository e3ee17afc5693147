import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { MOST_LINKED_MOVES, writeLink } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { counted } from "../state/words.ts";

const FULL = `The link is full: it holds the first ${counted(MOST_LINKED_MOVES, "move")}. Play goes on.`;

export function CopyLink({ session }: { session: Session }) {
  const [result, setResult] = useStateFor<string>(session);
  const full = session.game.cursor > MOST_LINKED_MOVES;

  async function copy() {
    try {
      await navigator.clipboard.writeText(
        new URL(writeLink(session.game, session.sheet), location.href).href,
      );
      setResult("Link copied.");
    } catch {
      setResult("This browser would not copy the link. It is the one in the address bar.");
    }
  }

  return (
    <>
      <Button class="copy" onClick={copy}>
        Copy link
      </Button>
      <p class="note whole-row" aria-live="polite">
        {[result, full && FULL].filter(Boolean).join(" ") || null}
      </p>
    </>
  );
}
