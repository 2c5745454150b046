/** What this client last drew of each card. */
interface Drawing {
  /** The view, as JSON. */
  view: string;
  /** Its buttons and results, once it is finished. */
  offers: Promise<string[]>;
  /** The drawing that was there when the card was last looked at, if it has been drawn again since. */
  before?: Drawing;
}

const RESULTS = ".in-verdict, .in-result, .in-match-outcome, .in-answers li, .in-answer .in-dice";

export const drawings = new Map<string, Drawing>();

/** A drawing is noted as it begins, so that a change while it is under way is not missed. */
export function noteDrawn(card: string, view: string, content: Promise<HTMLElement>): void {
  const last = drawings.get(card);
  drawings.set(card, { view, offers: content.then(offersIn, () => []), before: last?.before ?? last });
}

const offersIn = (content: HTMLElement): string[] =>
  [...content.querySelectorAll<HTMLElement>(`[data-action], ${RESULTS}`)].map(({ dataset, textContent }) =>
    [dataset.action, dataset.value, textContent].join(),
  );

/** How a card has changed since this was last asked: at all, and by gaining a button or a result. */
export async function takeNews(card: string): Promise<{ changed: boolean; gained: boolean }> {
  const now = drawings.get(card);
  if (!now?.before) return { changed: false, gained: false };
  const { before } = now;
  now.before = undefined;
  const [had, has] = await Promise.all([before.offers, now.offers]);
  return { changed: before.view !== now.view, gained: has.some((offer) => count(has, offer) > count(had, offer)) };
}

const count = (offers: string[], offer: string) => offers.filter((other) => other === offer).length;
