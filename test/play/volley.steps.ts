import type { Seat } from "./support/seat.ts";

export const cardAt = (seat: Seat, name: string) => seat.cards.filter({ hasText: `Volley at ${name}` });
export const field = (seat: Seat, name: string) => seat.dialog.getByRole("combobox", { name, exact: true });
export const hits = (count: number) => Array.from({ length: count }, () => [1, 2, 1]).flat();
