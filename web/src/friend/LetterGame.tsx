import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { notify } from "../app/notices";
import { replaceQuery } from "../app/router";
import { Tool } from "../ui/controls";
import { afterword, FriendBoard } from "./FriendBoard";
import { Invitation } from "./Invitation";
import { LetterMatch } from "./letter-match";
import { follows, isAnswer, type Letter, writeLetter } from "./letters";
import { Prompt, useResigning } from "./Prompt";
import { allSeries } from "./records";

/** Takes in a letter that answers the game kept here. Returns whether the user must decide. */
function receive(match: LetterMatch, letter: Letter): boolean {
  const kept = allSeries.get().get(letter.id);
  if (!kept) {
    if (letter.ending) match.save(letter);
  } else if (follows(kept, letter)) {
    const isOld = !follows(letter, kept);
    if (isOld)
      notify({ text: "That link is an older one. This is the latest position.", seconds: 6 });
  } else if (isAnswer(letter, kept, kept.you)) {
    match.save(letter);
  } else {
    return true;
  }
  return false;
}

export function LetterGame({ letter }: { letter: Letter }): JSX.Element {
  const match = useMemo(() => new LetterMatch(letter), [letter]);
  const [isInDoubt, setInDoubt] = useState(false);
  // After the first render, so that the friend's disc falls.
  useLayoutEffect(() => setInDoubt(receive(match, letter)), [match, letter]);

  const series = match.series.value;
  const own = writeLetter(letter.id, series, series.you);
  useLayoutEffect(() => void (isInDoubt || replaceQuery(own)), [own, isInDoubt]);
  const [resigning, askToResign] = useResigning(series.round, () => match.resign());

  const keep = (): void => setInDoubt(false);
  const take = (): void => {
    match.save(letter);
    keep();
  };
  const doubt = {
    text: "The link is not an answer to this position.",
    answers: { "Keep this": keep, "Use the link": take },
  };
  const usual = series.ending ? afterword(series, match.seats.value) : resigning;
  const question = isInDoubt ? doubt : usual;
  const { hasNews } = match;
  const news = series.ending ? "the result" : series.game.moves.length ? "your move" : "this link";
  return (
    <FriendBoard
      match={match}
      round={series}
      remark={hasNews ? "Their answer will be a link too." : "Move, then send the link back."}
      // Only the one who was sent the result, so that both have seen it.
      onRematch={hasNews ? undefined : () => match.rematch()}
    >
      <div class="letter-room">
        {hasNews && (
          <Invitation
            title={`Send ${news} to your friend`}
            url={new URL(match.reply, location.href).href}
          />
        )}
      </div>
      {question ? (
        <Prompt {...question} />
      ) : (
        <div class="tools">
          <Tool icon="undo" label="Undo" disabled={!match.canUndo} onClick={() => match.undo()} />
          <Tool icon="flag" label="Resign" once onClick={askToResign} />
        </div>
      )}
    </FriendBoard>
  );
}
