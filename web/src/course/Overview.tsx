import type { JSX } from "preact";
import { Link } from "../app/router";
import { chapterLink, LEARN } from "../learn/links";
import { Coverage } from "./Coverage";
import type { Cards } from "./cards";
import { ExamOffer } from "./ExamOffer";
import { examsInWords } from "./exam";
import { EXAM, TREE } from "./links";
import { Today } from "./Today";

export function Overview({ cards }: { cards: Cards }): JSX.Element {
  return (
    <main class="page learn-page course-page">
      <p class="card-title">
        <Link to={LEARN}>Learn</Link> › The course
      </p>
      <h1>Never lose as the first player</h1>
      <p class="lede">
        Whoever begins can always win. Learn how in a few minutes a day, the likeliest defences
        first.
      </p>
      <Today cards={cards} />
      <ExamOffer cards={cards} />
      <Coverage cards={cards} />
      <ul class="tiles">
        <li class="card tile">
          <h3>
            <Link to={TREE}>Browse the course</Link>
          </h3>
          <p class="muted">Play any defence, and see the card that answers it.</p>
        </li>
        <li class="card tile">
          <h3>
            <Link to={EXAM}>The final exam</Link>
          </h3>
          <p class="muted">Beat the perfect bot with no help. {examsInWords()}</p>
        </li>
      </ul>
      <h2>How it works</h2>
      <ul class="course-notes">
        <li>
          <b>A card is a move or a plan.</b> A few single moves lead to a plan: a short list of
          rules that wins the rest of the game, whatever the defence. The guide shows{" "}
          <Link to={chapterLink("plans")}>how plans work</Link>.
        </li>
        <li>
          <b>You are shown each card, and then asked it.</b> A move is passed by playing it, and a
          plan by playing it out with its rules hidden.
        </li>
        <li>
          <b>Cards come back before you would forget them,</b> by turns in both mirror images. A
          miss or a peek brings one back sooner.
        </li>
        <li>
          <b>The perfect bot falls first.</b> It always puts up the longest defence, while a weaker
          player may try anything.
        </li>
        <li>
          <b>Wins and blocks have no cards.</b> Always make four if you can, and else block their
          four.
        </li>
      </ul>
    </main>
  );
}
