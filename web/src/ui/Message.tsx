import type { ComponentChildren, JSX } from "preact";

/** A whole page that says what went wrong and offers a way on. */
export function Message(props: {
  title: string;
  text: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <main class="message">
      <div class="card" role="alert">
        <h1>{props.title}</h1>
        <p>{props.text}</p>
        <div class="button-row">{props.children}</div>
      </div>
    </main>
  );
}

export function LoadFailure({ what, cause }: { what: string; cause: unknown }): JSX.Element {
  const detail = cause instanceof Error ? cause.message : String(cause);
  return (
    <Message
      title={`${what} could not be loaded`}
      text={`Your games are safe. The cause: ${detail}`}
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Retry
      </button>
    </Message>
  );
}
