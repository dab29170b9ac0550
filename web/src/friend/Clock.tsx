import type { Color } from "dropfour";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameState, TimeControl } from "./api";

const LOW_SECONDS = 10;
const TICK_MILLISECONDS = 100;

function timeInDigits(seconds: number): string {
  if (seconds < LOW_SECONDS) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const parts = hours ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}

export function controlInWords(control: TimeControl | null): string {
  if (!control) return "No clock";
  const { initial, increment } = control;
  const start = initial % 60 ? `${initial} s` : `${initial / 60} min`;
  return increment ? `${start} + ${increment} s a move` : start;
}

/** It only shows the server's clock: the server alone says when the time is up. */
export function Clock({ state, color }: { state: GameState; color: Color }): JSX.Element | null {
  const { clock, heardAt } = state;
  const runs = clock?.running === color;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = runs ? setInterval(() => tick(Date.now()), TICK_MILLISECONDS) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  if (!clock) return null;
  const left = Math.max(0, clock[color] - (runs ? (Date.now() - heardAt) / 1000 : 0));
  return (
    <span
      role="timer"
      aria-label={`The clock of ${color}`}
      class={`clock ${runs ? "running" : ""} ${left < LOW_SECONDS ? "low" : ""}`}
    >
      {timeInDigits(left)}
    </span>
  );
}
