import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Observable } from "../storage/store";

/** The current value of a store, slot or collection; the component follows its changes. */
export function useObserved<Value>(source: Observable<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = source.get();
  useLayoutEffect(() => {
    if (source.get() !== value) redraw();
    return source.subscribe(redraw);
  }, [source]);
  return value;
}
