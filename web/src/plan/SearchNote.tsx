import type { JSX } from "preact";
import type { PlanSearch } from "./usePlanSearch";

/** Says that the search goes on, or offers it more time. One button keeps the focus through both. */
export function SearchNote({ search }: { search: PlanSearch }): JSX.Element | null {
  const { plan, searching, longer, stop } = search;
  if (!searching && !longer) return null;
  const what = plan?.rules ? "a shorter plan" : "a plan";
  const offer = plan?.rules ? "Look for a shorter plan" : "Look longer";
  return (
    <p class="plan-search muted">
      {searching && `Looking for ${what}… `}
      <button type="button" class="text-button" data-once onClick={longer?.start ?? stop}>
        {longer ? `${offer} (${longer.seconds} s)` : "Stop"}
      </button>
    </p>
  );
}
