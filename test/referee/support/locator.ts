import { click, type ClickOptions, commit, fill, fire, press } from "./input.ts";
import type { Page } from "./page.ts";
import { isAnnounced, isChecked, isDisabled, isShown, labelOf, nameOf, shownText, tidy, withRole } from "./roles.ts";

type Words = string | RegExp;

interface Filter {
  hasText?: Words;
  hasNotText?: Words;
  has?: Locator;
  hasNot?: Locator;
  visible?: boolean;
}

function says(text: string, words: Words, exact = false): boolean {
  if (words instanceof RegExp) return words.test(text);
  return exact ? tidy(text) === tidy(words) : tidy(text).toLowerCase().includes(tidy(words).toLowerCase());
}

/** An option that was passed over would make a test find more than it asked for. */
function refuse(options: object): void {
  for (const name of Object.keys(options)) throw new Error(`A locator in Node has no option "${name}".`);
}

/** As much of Playwright's locator as needs no layout. An action ends when all that follows from it has run. */
export class Locator {
  readonly #page: Page;
  readonly #description: string;
  /** Given a root, it looks there and not in the whole page. */
  readonly elements: (root?: Element) => Element[];

  constructor(page: Page, description: string, elements: Locator["elements"]) {
    this.#page = page;
    this.#description = description;
    this.elements = elements;
  }

  page = () => this.#page;
  toString = () => this.#description;

  #then(step: string, narrow: (found: Element[]) => Element[]): Locator {
    return new Locator(this.#page, `${this.#description} > ${step}`, (root) => narrow(this.elements(root)));
  }

  #inside(step: string, find: (root: Element) => Iterable<Element>): Locator {
    return this.#then(step, (roots) => [...new Set(roots.flatMap((root) => [...find(root)]))]);
  }

  #where(step: string, matches: (element: Element) => boolean): Locator {
    return this.#then(step, (found) => found.filter(matches));
  }

  locator(selector: string, filter: Filter = {}): Locator {
    if (selector === "..") return this.#inside(selector, (root) => [root.parentElement]);
    return this.#inside(selector, (root) => root.querySelectorAll(selector)).filter(filter);
  }

  getByRole(role: string, options: { name?: Words; exact?: boolean; checked?: boolean; pressed?: boolean } = {}) {
    const { name, exact, checked, pressed, ...rest } = options;
    refuse(rest);
    const matches = (element: Element) =>
      (name === undefined || says(nameOf(element), name, exact)) &&
      (checked === undefined || isChecked(element) === checked) &&
      (pressed === undefined || (element.getAttribute("aria-pressed") === "true") === pressed) &&
      isAnnounced(element);
    return this.#inside(`${role} ${String(name ?? "")}`, (root) => withRole(root, role).filter(matches));
  }

  getByLabel(label: Words, { exact = false } = {}): Locator {
    const labelled = this.locator("input, select, textarea, meter, output, progress, [aria-label], [aria-labelledby]");
    return labelled.#where(String(label), (element) => says(labelOf(element), label, exact));
  }

  getByText(text: Words, { exact = false } = {}): Locator {
    const holds = (element: Element) => says(element.textContent, text, exact);
    return this.locator("*").#where(String(text), (element) => holds(element) && ![...element.children].some(holds));
  }

  filter({ hasText, hasNotText, has, hasNot, visible, ...rest }: Filter): Locator {
    refuse(rest);
    const step = [hasText, hasNotText, has, hasNot, visible].filter((part) => part !== undefined).join();
    if (!step) return this;
    return this.#where(
      `(${step})`,
      (element) =>
        (hasText === undefined || says(element.textContent, hasText)) &&
        (hasNotText === undefined || !says(element.textContent, hasNotText)) &&
        (visible === undefined || isShown(element) === visible) &&
        (!has || has.elements(element).length > 0) &&
        !hasNot?.elements(element).length,
    );
  }

  and(other: Locator): Locator {
    return this.#then(`and ${String(other)}`, (found) => other.elements().filter((one) => found.includes(one)));
  }

  nth = (index: number) => this.#then(`#${index}`, (found) => [found.at(index)].filter(Boolean));
  first = () => this.nth(0);
  last = () => this.nth(-1);
  count = async () => this.elements().length;
  all = async () => this.elements().map((_, index) => this.nth(index));
  allTextContents = async () => this.elements().map(({ textContent }) => textContent);

  /** The one element that it finds now, if any. */
  only() {
    const found = this.elements();
    if (found.length > 1) throw new Error(`${this.#description} finds ${found.length} elements.`);
    return found[0];
  }

  async #one(isReady: (element: Element) => boolean = () => true) {
    await this.#page.table.until(() => this.only() && isReady(this.only()), this.#description);
    return this.only();
  }

  async #act(action: (element) => unknown): Promise<void> {
    action(await this.#one((element) => isShown(element) && !isDisabled(element)));
    await this.#page.table.settle();
  }

  waitFor = ({ state = "visible" }: { state?: "visible" | "detached" } = {}) =>
    this.#page.table.until(
      () => (state === "visible" ? this.isVisible() : !this.only()),
      `${this.#description} to be ${state}`,
    );
  isVisible = async () => Boolean(this.only() && isShown(this.only()));
  textContent = async () => (await this.#one()).textContent;
  innerText = async () => tidy(shownText(await this.#one()));
  allInnerTexts = async () => this.elements().map((element) => tidy(shownText(element)));
  innerHTML = async () => (await this.#one()).innerHTML;
  inputValue = async () => (await this.#one()).value;
  getAttribute = async (name: string) => (await this.#one()).getAttribute(name);
  evaluate = async (work, argument?: unknown) => this.#page.evaluate(work, argument, await this.#one());
  evaluateAll = (work, argument?: unknown) => this.#page.evaluate(work, argument, this.elements());

  click = (options?: ClickOptions) => this.#act((element) => click(element, options));
  fill = (text: string) => this.#act((element) => fill(element, text));
  press = (keys: string) => this.#act((element) => press(element, keys));
  dispatchEvent = async (type: string, more?: object) => {
    fire(await this.#one(), "PointerEvent", type, more);
    await this.#page.table.settle();
  };
  blur = () => this.#act((element) => (commit(element), element.blur()));
  setChecked = (wanted: boolean) => this.#act((element) => isChecked(element) !== wanted && click(element));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);

  async setInputFiles({ name, buffer }: { name: string; buffer: Buffer }): Promise<void> {
    const input = await this.#one();
    Object.defineProperty(input, "files", { value: [new File([buffer], name)], configurable: true });
    fire(input, "Event", "change");
    await this.#page.table.settle();
  }

  /** A string is an option's value or its label. */
  selectOption(wanted: string | { label: string }): Promise<void> {
    return this.#act((select) => {
      const index = [...select.options].findIndex(({ value, textContent }) =>
        typeof wanted === "string" ? [value, tidy(textContent)].includes(wanted) : tidy(textContent) === wanted.label,
      );
      if (index < 0) throw new Error(`${this.#description} has no option ${JSON.stringify(wanted)}.`);
      select.selectedIndex = index;
      for (const type of ["input", "change"]) fire(select, "Event", type);
    });
  }
}
