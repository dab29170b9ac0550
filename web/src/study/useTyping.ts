import { useState } from "preact/hooks";

interface Typing {
  readonly value: string;
  readonly onInput: (event: { currentTarget: { value: string } }) => void;
}

/** A field that saves at every key. What is saved is trimmed, and the space just typed must stay. */
export function useTyping(saved: string, save: (text: string) => void): Typing {
  const [typed, setTyped] = useState(saved);
  return {
    value: typed.trim() === saved.trim() ? typed : saved,
    onInput({ currentTarget: { value } }) {
      setTyped(value);
      save(value);
    },
  };
}
