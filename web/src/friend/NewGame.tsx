import type { Color, Size } from "dropfour";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { STANDARD, sizeKey } from "../game/sizes";
import { capitalized } from "../game/words";
import { newId } from "../storage/records";
import { Segments, Select, SizeSelect } from "../ui/controls";
import { causeOf, createGame, findHost, type Host, type Terms, type TimeControl } from "./api";
import { controlInWords } from "./Clock";
import { gameLink } from "./catch-up";
import { NO_SCORE, roundOf, writeLetter } from "./letters";
import { saveSeries, tickets } from "./records";
import type { Round } from "./round";

const LOOK_AGAIN_MILLISECONDS = 2000;

const COLORS = [
  ["red", "Red"],
  ["gold", "Gold"],
  ["random", "Random"],
] as const;

const CLOCKS: readonly (TimeControl | null)[] = [
  null,
  { initial: 30, increment: 1 },
  { initial: 60, increment: 2 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
];

const INTRODUCTIONS: Record<Host, string> = {
  server: "Send a link, and play. Nobody needs an account.",
  static:
    "This site has no game server, so you play by correspondence: each move makes a link to send.",
  unreachable:
    "The server cannot be reached. You can play by correspondence: each move makes a link to send.",
};

const firstRound = (size: Size): Round => roundOf({ ...size, first: "red", moves: [] }, NO_SCORE);

async function startOnServer(size: Size, terms: Omit<Terms, "size">): Promise<string> {
  const { id, url, token, color } = await createGame({ ...terms, size: sizeKey(size) });
  tickets.put(id, { seat: { token, color }, url });
  saveSeries(id, { ...firstRound(size), you: color, joined: false });
  return gameLink(id);
}

function startByLetter(size: Size, color: Terms["color"]): string {
  const tossed: Color = Math.random() < 0.5 ? "red" : "gold";
  const [id, round, you] = [newId(), firstRound(size), color === "random" ? tossed : color];
  saveSeries(id, { ...round, you });
  return writeLetter(id, round, you);
}

export function NewGame(): JSX.Element {
  const [host, setHost] = useState<Host>();
  const [size, setSize] = useState(STANDARD);
  const [color, setColor] = useState<Terms["color"]>("red");
  const [clock, setClock] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  useEffect(() => {
    const timer = host === "unreachable" ? setInterval(look, LOOK_AGAIN_MILLISECONDS) : undefined;
    function look(): void {
      void findHost().then(setHost);
    }
    if (!host) look();
    return () => clearInterval(timer);
  }, [host]);

  const start = async (): Promise<void> => {
    if (host !== "server") return navigate(startByLetter(size, color));
    setBusy(true);
    try {
      navigate(await startOnServer(size, { color, clock: CLOCKS[clock] ?? null }));
    } catch (error) {
      setFault(`${capitalized(causeOf(error))}.`);
      setBusy(false);
    }
  };

  return (
    <section class="card new-game" aria-label="New game" aria-busy={!host}>
      <p>{host ? INTRODUCTIONS[host] : "Looking for the server…"}</p>
      <span aria-hidden="true">You play</span>
      <Segments label="Your colour" options={COLORS} value={color} onChange={setColor} />
      <span aria-hidden="true">Board</span>
      <SizeSelect size={size} onChange={setSize} />
      <span aria-hidden="true">Clock</span>
      <Select
        label="Clock"
        options={CLOCKS.map((control, index) => [index, controlInWords(control)])}
        value={clock}
        disabled={host !== "server"}
        onChange={setClock}
      />
      <button
        type="button"
        class="button primary"
        disabled={!host || isBusy}
        data-once
        onClick={start}
      >
        Start a game
      </button>
      {fault && (
        <p class="new-game-fault" role="alert">
          {fault}
        </p>
      )}
      <p class="muted">Red begins. Verdicts, hints and the coach come after the game.</p>
    </section>
  );
}
