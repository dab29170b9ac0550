import type { JSX } from "preact";
import { Link } from "../app/router";
import { capitalized } from "../game/words";
import { Message } from "../ui/Message";

export function BadLink({ fault }: { fault: string }): JSX.Element {
  return (
    <Message title="This link cannot be opened" text={`${capitalized(fault)}.`}>
      <Link to="" class="button primary">
        Back to my game
      </Link>
      <Link to="?pos=" class="button">
        Analyse an empty board
      </Link>
    </Message>
  );
}
