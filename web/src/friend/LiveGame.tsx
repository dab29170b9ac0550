import type { Color } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Link } from "../app/router";
import { capitalized, columnLetter } from "../game/words";
import { Message } from "../ui/Message";
import { causeOf, type GameState, Refusal } from "./api";
import { Clock, controlInWords } from "./Clock";
import { FriendBoard } from "./FriendBoard";
import { LiveControls, openOffer } from "./LiveControls";
import { LiveMatch } from "./live-match";
import type { Round } from "./round";

function Presence({ state, color }: { state: GameState; color: Color }): JSX.Element {
  const word = !state.joined[color] ? "not joined" : state.connected[color] ? "online" : "offline";
  return <small class={word === "online" ? "presence online" : "presence"}>{word}</small>;
}

function remarkOn(match: LiveMatch): string | undefined {
  const [state, delay, [waiting]] = [match.state.value, match.delay.value, match.waiting.value];
  if (delay) return `Your move waits: ${delay}.`;
  if (match.trouble.value) return "No connection. Trying again…";
  if (!state) return "Connecting…";
  if (waiting !== undefined)
    return `You will play ${columnLetter(waiting)}. Tap it again to cancel.`;
  const { offer, clock, game } = state;
  if (offer && offer.state !== "open" && offer.kind !== "rematch") {
    if (offer.state === "accepted") return "The move was taken back.";
    return `The ${offer.kind === "draw" ? "draw" : "take-back"} was declined.`;
  }
  if (!clock) return game.moves.length > 0 ? undefined : "No clock.";
  return clock.running ? undefined : `${controlInWords(clock)}, not started yet.`;
}

function Game({ match, round }: { match: LiveMatch; round: Round }): JSX.Element {
  const [state, you] = [match.state.value, match.you.value];
  const isHeard = state && !match.trouble.value;
  const hasFreeSeat = state && !state.ending && !(state.joined.red && state.joined.gold);
  const wait = you ? "Waiting for your friend" : "You are invited to play";
  const offer = state && you ? openOffer(state) : undefined;
  const asksRematch = state?.offer?.kind === "rematch" && state.offer.by === you;
  const canRematch = you && state?.joined.red && state.joined.gold && !asksRematch && !offer;
  return (
    <FriendBoard
      match={match}
      round={round}
      headline={hasFreeSeat ? wait : undefined}
      remark={round.ending ? undefined : remarkOn(match)}
      news={offer && offer.by !== you ? "Your friend asks" : undefined}
      presence={(color) =>
        isHeard && color !== you ? <Presence state={state} color={color} /> : undefined
      }
      clock={(color) => state && <Clock state={state} color={color} />}
      onRematch={canRematch ? () => match.say("offer", "rematch") : undefined}
    >
      {state && <LiveControls match={match} state={state} />}
    </FriendBoard>
  );
}

export function LiveGame({ id }: { id: string }): JSX.Element {
  const match = useMemo(() => new LiveMatch(id), [id]);
  useLayoutEffect(() => match.connect(), [match]);
  const [round, trouble] = [match.known.value, match.trouble.value];
  const isFinal = trouble?.error instanceof Refusal && trouble.error.isFinal;
  if (round && !isFinal) return <Game match={match} round={round} />;
  if (!trouble) return <main aria-busy />;
  return (
    <Message
      title="This game cannot be opened"
      text={`${capitalized(causeOf(trouble.error))}.${isFinal ? "" : " Trying again…"}`}
    >
      <Link to="?page=friend" class="button primary">
        Play a friend
      </Link>
    </Message>
  );
}
