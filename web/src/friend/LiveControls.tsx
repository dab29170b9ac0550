import type { Color } from "dropfour";
import type { JSX } from "preact";
import { Tool } from "../ui/controls";
import type { GameState, OfferKind } from "./api";
import { afterword } from "./FriendBoard";
import { Invitation } from "./Invitation";
import type { LiveMatch } from "./live-match";
import { Prompt, type Question, useResigning } from "./Prompt";

type Offer = NonNullable<GameState["offer"]>;

const ASKED: Record<OfferKind, string> = {
  draw: "Your friend offers a draw.",
  takeback: "Your friend asks to take a move back.",
  rematch: "Your friend wants a rematch.",
};

const ASKING: Record<OfferKind, string> = {
  draw: "You offered a draw.",
  takeback: "You asked to take your move back.",
  rematch: "You offered a rematch.",
};

export const openOffer = ({ offer }: GameState): Offer | undefined =>
  offer?.state === "open" ? offer : undefined;

function questionOf(match: LiveMatch, { kind, by }: Offer): Question {
  const decline = (): Promise<void> => match.say("decline", kind);
  return by === match.you.value
    ? { text: ASKING[kind], answers: { Withdraw: decline }, isAside: true }
    : { text: ASKED[kind], answers: { Accept: () => match.say("accept", kind), Decline: decline } };
}

interface Props {
  match: LiveMatch;
  state: GameState;
}

function Playing({ match, state, you }: Props & { you: Color }): JSX.Element {
  const { game, offer, round } = state;
  const [resigning, askToResign] = useResigning(round, () => match.resign());
  const open = openOffer(state);
  const question = resigning ?? (open && questionOf(match, open));
  if (question) return <Prompt {...question} />;

  const wasDeclined = (kind: OfferKind): boolean =>
    offer?.kind === kind && offer.by === you && offer.state === "declined";
  const hasMoved = game.moves.length > (game.first === you ? 0 : 1);
  return (
    <div class="tools">
      <Tool
        icon="undo"
        label="Take back"
        once
        disabled={!hasMoved || wasDeclined("takeback")}
        onClick={() => match.say("offer", "takeback")}
      />
      <Tool
        icon="equal"
        label="Offer a draw"
        once
        disabled={wasDeclined("draw")}
        onClick={() => match.say("offer", "draw")}
      />
      <Tool icon="flag" label="Resign" once onClick={askToResign} />
    </div>
  );
}

function Finished({ match, state }: Props): JSX.Element {
  const open = match.you.value && openOffer(state);
  if (open) return <Prompt {...questionOf(match, open)} />;
  const words = afterword(state, match.seats.value);
  const isDeclined = state.offer?.state === "declined";
  return <Prompt {...words} text={isDeclined ? "The rematch was declined." : words.text} />;
}

/** What the user can do now: invite, join, watch, or speak to the other player. */
export function LiveControls({ match, state }: Props): JSX.Element {
  const you = match.you.value;
  if (state.ending) return <Finished match={match} state={state} />;
  if (match.ticket.value.key) return <Prompt text="Joining…" />;
  if (state.joined.red && state.joined.gold) {
    return you ? (
      <Playing match={match} state={state} you={you} />
    ) : (
      <Prompt text="You are watching." />
    );
  }
  if (!you) {
    const text = `You would play ${state.joined.red ? "gold" : "red"}.`;
    return <Prompt text={text} answers={{ "Join the game": () => match.join() }} />;
  }
  return (
    <Invitation
      title="Send this link to your friend"
      url={match.ticket.value.url ?? location.href}
      ifOnlyHere={
        <>
          It works only on this computer. For other devices, start with{" "}
          <code>make run HOST=0.0.0.0</code> or <code>dropfour serve --host 0.0.0.0</code>.
        </>
      }
    />
  );
}
