import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import type { PageProps } from "../app/routes";
import { LetterGame } from "./LetterGame";
import { LiveGame } from "./LiveGame";
import { readLetter } from "./letters";
import { NewGame } from "./NewGame";
import { SeriesList } from "./SeriesList";
import "../learn/learn.css";
import "../learn/games/games.css";
import "./friend.css";

export function FriendPage({ query }: PageProps): JSX.Element {
  const letter = useMemo(() => query.has("pos") && readLetter(query), [query]);
  const id = query.get("game");
  if (id) return <LiveGame id={id} />;
  if (letter) return "fault" in letter ? <BadLink {...letter} /> : <LetterGame letter={letter} />;
  return (
    <main class="page lobby">
      <h1>Play a friend</h1>
      <NewGame />
      <SeriesList />
    </main>
  );
}
