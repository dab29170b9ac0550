import type { Color } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MoveList } from "../analyse/MoveList";
import { Status } from "../analyse/Status";
import { navigate } from "../app/router";
import { titleNews } from "../app/title";
import { linkTo } from "../game/links";
import type { Match } from "../game/match";
import { handOf, headlineOf, type Seats } from "../game/seats";
import { otherColor } from "../game/words";
import { COLORS, coachLink } from "../learn/review/players";
import { MatchBoard } from "../play/MatchBoard";
import { ResultCard } from "../play/ResultCard";
import { BoardLayout } from "../ui/BoardLayout";
import { DiscIcon } from "../ui/controls";
import type { Question } from "./Prompt";
import { positionOf, type Round } from "./round";

function endingInWords({ ending, winner }: Round, seats: Seats): string {
  if (!winner) return ending === "agreement" ? "The draw was agreed." : "The board is full.";
  const { name } = seats[otherColor(winner)];
  const loser = name === "Friend" ? "Your friend" : name;
  if (ending === "resignation") return `${loser} resigned.`;
  return ending === "time" ? `${loser} ran out of time.` : "Four in a row.";
}

/** How the game ended, and the way to its analysis. */
export function afterword(round: Round, seats: Seats): Question {
  const answers = { Analyse: () => navigate(linkTo(round.game)) };
  return { text: endingInWords(round, seats), answers, isAside: true };
}

interface Props {
  match: Match;
  round: Round;
  /** Takes the place of whose move it is. */
  headline?: string;
  remark?: string;
  /** For the tab's title, in place of the headline on the user's turn. */
  news?: string;
  /** Whether a player is there, in words. */
  presence?: (color: Color) => JSX.Element | undefined;
  clock?: (color: Color) => JSX.Element | null;
  onRematch?: () => void;
  children: ComponentChildren;
}

/** The board and the players of a game with a friend. It shows no verdict, and offers no help. */
export function FriendBoard(props: Props): JSX.Element {
  const { match, round } = props;
  const position = match.position.value;
  const seats = match.seats.value;
  const you = handOf(seats);
  const { game } = position;
  const headline = props.headline ?? headlineOf(position, seats);

  const news = props.news ?? (match.isLocalTurn || round.ending ? headline : undefined);
  useLayoutEffect(() => {
    titleNews.value = news;
    return () => {
      titleNews.value = undefined;
    };
  }, [news]);

  const [past, setPast] = useState<{ of: object; count: number }>();
  const count = past?.of === position ? past.count : game.moves.length;
  const earlier = useMemo(() => {
    const moves = game.moves.slice(0, count);
    const isEarlier = count < game.moves.length;
    return isEarlier && positionOf({ ...round, game: { ...game, moves }, ending: null });
  }, [game, count]);

  return (
    <BoardLayout
      title="Play a friend"
      top={COLORS.map((color) => (
        <section key={color} class="card player" aria-label={seats[color].name}>
          <DiscIcon color={color} />
          <span class="player-name">
            {seats[color].name} {props.presence?.(color)}
          </span>
          {round.round > 1 && (
            <b class="player-wins" title="Games won">
              {round.score[color]}
            </b>
          )}
          {props.clock?.(color)}
        </section>
      ))}
      status={
        <>
          <Status
            position={position}
            analysis={null}
            headline={headline}
            neutral={props.headline !== undefined}
            remark={earlier ? `After move ${count}. A drop returns to the game.` : props.remark}
          />
          {round.ending && (
            <ResultCard
              position={position}
              headline={headline}
              score={round.score}
              names={{ red: seats.red.name, gold: seats.gold.name }}
              review={coachLink("review", { game, derived: 0 }, { you })}
              nextLabel="Rematch"
              onNext={props.onRematch}
            />
          )}
        </>
      }
      board={
        <MatchBoard
          match={match}
          {...(earlier && { position: earlier, onDrop: () => setPast(undefined) })}
          {...(!you && { hand: null })}
        />
      }
    >
      <div class="friend-side">{props.children}</div>
      {game.moves.length > 0 && (
        <section class="card moves-card wide-only">
          <h2 class="card-title">Moves</h2>
          <MoveList
            label="Moves"
            game={game}
            shown={count}
            onChoose={(chosen) => setPast({ of: position, count: chosen })}
          />
        </section>
      )}
    </BoardLayout>
  );
}
