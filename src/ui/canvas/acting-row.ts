/** The tracker scrolls before our attacks and clocks are added to its rows, which would push the acting row out of sight. */

/** For each tracker, the turn whose row its user has scrolled away from. */
const left = new WeakMap<HTMLElement, string | false>();

/** Shows a row when it is drawn, when it grows and when its tab is opened, unless the user has scrolled away in this turn. */
export function keepInSight(tracker: HTMLElement, row: Element, turn: string): void {
  new ResizeObserver(() => {
    if (left.get(tracker) !== turn) row.scrollIntoView({ block: "nearest" });
  }).observe(row);
  new IntersectionObserver((entries) => {
    // A row that has been replaced, or whose tab is closed, has no height.
    for (const { isIntersecting, boundingClientRect } of entries)
      if (boundingClientRect.height) left.set(tracker, !isIntersecting && turn);
  }).observe(row);
}
